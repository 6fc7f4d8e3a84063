import { createSignal, type Element, For, Show } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { DAY } from "../../../shared/time.ts";
import { type Pairing, PairingCard, startPairing } from "./pairing.tsx";
import { timeAgo } from "../../ui/time-ago.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { type AccountProps, Entry, Section } from "./section.tsx";
import * as m from "./signing-in.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { deleteDevice } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { hasLastingWayIn, leave } from "../account/identity.ts";
import { deviceName } from "./device-name.ts";

type Device = AccountView["devices"][number];

function history({ current, addedAt, lastUsedAt }: Device, now: number): string {
  if (current) return m.thisDevice();

  const added = timeAgo(addedAt, now);
  if (now - lastUsedAt < DAY) return m.added({ added });
  return m.addedAndUsed({ added, used: timeAgo(lastUsedAt, now) });
}

export function DevicesSection(props: AccountProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [pairing, setPairing] = createSignal<Pairing | null>(null);
  const [leaving, setLeaving] = createSignal<Device | null>(null);

  /** The server cannot tell a device that was wiped from one that is idle, so neither is relied on. */
  const atRisk = (): boolean => leaving()?.current === true && !hasLastingWayIn(props.account);
  const stranding = (): boolean => atRisk() && props.account.devices.length === 1;

  function question(): string {
    const device = leaving();
    return !device || device.current
      ? m.signOutHere()
      : m.signOutThere({ device: deviceName(device) });
  }

  function consequence(): string {
    if (stranding()) return m.wouldLoseGames();
    return atRisk() ? m.mayLoseGames() : m.signOutEffect();
  }

  async function pair(): Promise<void> {
    setPairing(await attempt(() => startPairing(client)));
  }

  async function signOut(device: Device | null): Promise<Result<null>> {
    if (!device) return ok(null);
    if (device.current)
      return leave(client, () => deleteDevice(client.api, device.id), m.signedOut());
    const result = await deleteDevice(client.api, device.id);
    await client.refreshAccount();
    return result;
  }

  function welcome(label: string): void {
    setPairing(null);
    toast(m.nowSignedIn({ device: label }));
  }

  function ask(device: Device): void {
    setLeaving(device);
    // The other ways in may have been removed from another device since this page was opened.
    void client.refreshAccount();
  }

  return (
    <Section
      title={m.devices()}
      standing={m.deviceCount({ count: props.account.devices.length })}
      problem={problem()}
    >
      <ul class="bare-list settings-entries">
        <For each={props.account.devices} keyed={(device) => device.id}>
          {(device) => (
            <Entry
              label={deviceName(device())}
              detail={history(device(), client.now())}
              action={m.signOut()}
              onAction={() => ask(device())}
            />
          )}
        </For>
      </ul>
      <button type="button" class="button primary" onClick={pair}>
        {m.addDevice()}
      </button>
      <p class="hint">{rich(m.otherAccount(), { a: (text) => <a href="/sign-in">{text}</a> })}</p>
      <Sheet open={pairing() !== null} title={m.addDevice()} onClose={() => setPairing(null)}>
        <Show when={pairing()} keyed>
          {(shown) => <PairingCard pairing={shown} onArrival={welcome} onRenew={pair} />}
        </Show>
      </Sheet>
      <ConfirmSheet
        open={leaving() !== null}
        title={question()}
        action={stranding() ? m.signOutForGood() : m.signOut()}
        danger={atRisk()}
        onConfirm={() => signOut(leaving())}
        onClose={() => setLeaving(null)}
      >
        {rich(consequence())}
      </ConfirmSheet>
    </Section>
  );
}
