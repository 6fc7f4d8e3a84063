import "./account.css";
import { createEffect, createMemo, createSignal, type Element, onSettled, Show } from "solid-js";
import type { PairingCode } from "../../../shared/protocol/account.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { MINUTE, SECOND } from "../../../shared/time.ts";
import QrCode from "../../ui/qr-code.tsx";
import { postPairing } from "../../net/account-api.ts";
import { visible } from "../../net/wake.ts";
import { when } from "../../ui/when.ts";
import { linkTo } from "./links.ts";
import { account, refreshAccount } from "./store.ts";

const LOOK_EVERY = 2 * SECOND;

export interface Pairing extends PairingCode {
  /** The ids of the devices that the account had when the code was made. */
  readonly known: readonly string[];
}

export async function startPairing(): Promise<Result<Pairing>> {
  const before = await refreshAccount();
  if (!before.ok) return before;
  const made = await postPairing();
  if (!made.ok) return made;
  // The expiry is kept by this device's clock, which may be far from the server's.
  const expiresAt = Date.now() + LIMITS.codeMinutes * MINUTE;
  return ok({ ...made.value, expiresAt, known: before.value.devices.map(({ id }) => id) });
}

/** A code to scan or type, on show until a new device arrives or the code expires. */
export function PairingCard(props: {
  readonly pairing: Pairing;
  onArrival(label: string): void;
  onRenew(): void;
}): Element {
  const [expired, setExpired] = createSignal(false);
  onSettled(() => {
    const timer = setInterval(() => {
      const over = Date.now() >= props.pairing.expiresAt;
      if (over) clearInterval(timer);
      if (over || visible()) void refreshAccount();
      setExpired(over);
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  });
  const arrival = createMemo(
    () => account()?.devices.find(({ id }) => !props.pairing.known.includes(id))?.label,
  );
  createEffect(arrival, (label) => {
    if (label !== undefined) props.onArrival(label);
  });

  return (
    <div class="flow account-pairing">
      <Show
        when={!expired()}
        fallback={
          <>
            <p role="alert">This code has expired.</p>
            <button type="button" class="button primary" onClick={() => props.onRenew()}>
              Make a new code
            </button>
          </>
        }
      >
        <p>Scan this with your other device.</p>
        <QrCode
          text={linkTo({ kind: "code", text: props.pairing.code })}
          label="QR code that signs a device in"
        />
        <p>
          Or open <strong>{location.host}/sign-in</strong> there, and type:
        </p>
        <p class="account-code">{props.pairing.code}</p>
        <p class="hint">
          It works once, until {when(props.pairing.expiresAt)}. Whoever uses it can play as you, so
          give it to nobody.
        </p>
      </Show>
    </div>
  );
}
