import "../account/account.css";
import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  lazy,
  onSettled,
  Show,
} from "solid-js";
import type { PairingCode } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { SECOND } from "../../../shared/time.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { when } from "../../ui/when.ts";
import { linkTo } from "../account/links.ts";
import * as m from "./signing-in.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { postPairing } from "../../client/account.ts";
import { type Client, useClient } from "../../client/index.ts";
import { deviceName } from "./device-name.ts";

const QrCode = lazy(() => import("../../ui/sharing/qr-code.tsx"));

const LOOK_EVERY = 2 * SECOND;

export interface Pairing extends PairingCode {
  /** The ids of the devices that the account had when the code was made. */
  readonly known: readonly string[];
}

export async function startPairing(client: Client): Promise<Result<Pairing>> {
  const before = await client.refreshAccount();
  if (!before.ok) return before;
  const made = await postPairing(client.api);
  if (!made.ok) return made;

  return ok({ ...made.value, known: before.value.devices.map(({ id }) => id) });
}

/** A code to scan or type, on show until a new device arrives or the code expires. */
export function PairingCard(props: {
  readonly pairing: Pairing;
  onArrival(label: string): void;
  onRenew(): void;
}): Element {
  const client = useClient();
  const [expired, setExpired] = createSignal(false);
  onSettled(() => {
    const timer = setInterval(() => {
      const over = client.now() >= props.pairing.expiresAt;
      if (over) clearInterval(timer);
      if (over || client.visible()) void client.refreshAccount();
      setExpired(over);
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  });
  const arrival = createMemo(() => {
    const device = client.account()?.devices.find(({ id }) => !props.pairing.known.includes(id));
    return device && deviceName(device);
  });
  createEffect(arrival, (label) => {
    if (label !== undefined) props.onArrival(label);
  });

  return (
    <div class="flow account-pairing">
      <Show
        when={!expired()}
        fallback={
          <>
            <p role="alert">{m.expired()}</p>
            <button type="button" class="button primary" onClick={() => props.onRenew()}>
              {m.newCode()}
            </button>
          </>
        }
      >
        <p>{m.scan()}</p>
        <Deferred>
          <QrCode text={linkTo({ kind: "code", text: props.pairing.code })} label={m.qrCode()} />
        </Deferred>
        <p>{rich(m.orType({ address: `${location.host}/sign-in` }))}</p>
        <p class="account-code">{props.pairing.code}</p>
        <p class="hint">{m.worksOnce({ until: when(props.pairing.expiresAt, client.now()) })}</p>
      </Show>
    </div>
  );
}
