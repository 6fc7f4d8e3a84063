import { createSignal, type Element, For, Show } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { DAY } from "../../../shared/time.ts";
import { leave } from "../account/leaving.ts";
import { type Pairing, PairingCard, startPairing } from "../account/pairing.tsx";
import { hasAnotherWayIn, refreshAccount } from "../account/store.ts";
import { timeAgo } from "../../ui/time-ago.ts";
import { deleteDevice } from "../../net/account-api.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { type AccountProps, Entry, Section } from "./section.tsx";

type Device = AccountView["devices"][number];

function history({ current, addedAt, lastUsedAt }: Device): string {
  if (current) return "This device";
  const now = Date.now();
  const used = now - lastUsedAt < DAY ? "" : ` · last used ${timeAgo(lastUsedAt, now)}`;
  return `Added ${timeAgo(addedAt, now)}${used}`;
}

async function signOut(device: Device | null): Promise<Result<null>> {
  if (!device) return ok(null);
  if (device.current) return leave(() => deleteDevice(device.id), "You are signed out.");
  const result = await deleteDevice(device.id);
  await refreshAccount();
  return result;
}

export function DevicesSection(props: AccountProps): Element {
  const { problem, attempt } = createAttempt();
  const [pairing, setPairing] = createSignal<Pairing | null>(null);
  const [leaving, setLeaving] = createSignal<Device | null>(null);
  const count = (): number => props.account.devices.length;
  const stranding = (): boolean => !hasAnotherWayIn(props.account);

  async function pair(): Promise<void> {
    setPairing(await attempt(startPairing));
  }

  function welcome(label: string): void {
    setPairing(null);
    toast(`${label} is now signed in.`);
  }

  function ask(device: Device): void {
    setLeaving(device);
    // The other ways in may have been removed from another device since this page was opened.
    void refreshAccount();
  }

  return (
    <Section
      title="Devices"
      standing={count() === 1 ? "Only this device." : `Signed in on ${count()} devices.`}
      problem={problem()}
    >
      <ul class="bare-list settings-entries">
        <For each={props.account.devices} keyed={(device) => device.id}>
          {(device) => (
            <Entry
              label={device().label}
              detail={history(device())}
              action="Sign out"
              onAction={() => ask(device())}
            />
          )}
        </For>
      </ul>
      <button type="button" class="button primary" onClick={pair}>
        Add a device
      </button>
      <p class="hint">
        Are your games under another name? <a href="/sign-in">Sign in to that account</a>.
      </p>
      <Sheet open={pairing() !== null} title="Add a device" onClose={() => setPairing(null)}>
        <Show when={pairing()} keyed>
          {(shown) => <PairingCard pairing={shown} onArrival={welcome} onRenew={pair} />}
        </Show>
      </Sheet>
      <ConfirmSheet
        open={leaving() !== null}
        title={`Sign out ${leaving()?.current ? "this device" : leaving()?.label}?`}
        action={stranding() ? "Sign out for good" : "Sign out"}
        danger={stranding()}
        onConfirm={() => signOut(leaving())}
        onClose={() => setLeaving(null)}
      >
        <Show
          when={stranding()}
          fallback="It will get no more notifications, and must sign in again to play. Your games go on."
        >
          <strong>You have no other way to sign in, so you would lose your games.</strong> To keep
          them, go back and make a recovery link first.
        </Show>
      </ConfirmSheet>
    </Section>
  );
}
