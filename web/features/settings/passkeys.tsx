import { createSignal, type Element, For, Show } from "solid-js";
import { addPasskey, passkeysWork } from "../account/passkeys.ts";
import { changeAccount } from "../account/store.ts";
import { timeAgo } from "../../ui/time-ago.ts";
import { deletePasskey } from "../../net/account-api.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { type AccountProps, Entry, Section } from "./section.tsx";

export function PasskeysSection(props: AccountProps): Element {
  const { problem, attempt } = createAttempt();
  const [removing, setRemoving] = createSignal<string | null>(null);
  const count = (): number => props.account.passkeys.length;
  const add = (): unknown => attempt(() => changeAccount(addPasskey));
  const remove = (id: string): ReturnType<typeof changeAccount> =>
    changeAccount(() => deletePasskey(id));

  return (
    <Section
      title="Passkeys"
      standing={`You have ${["none yet", "one"][count()] ?? count()}.`}
      problem={problem()}
    >
      <p>
        A passkey signs you in with your fingerprint, face or screen lock, on any device that shares
        your password manager.
      </p>
      <Show when={count() > 0}>
        <ul class="bare-list settings-entries">
          <For each={props.account.passkeys} keyed={(passkey) => passkey.id}>
            {(passkey) => (
              <Entry
                label={passkey().label}
                detail={`Added ${timeAgo(passkey().addedAt, Date.now())}`}
                action="Remove"
                onAction={() => setRemoving(passkey().id)}
              />
            )}
          </For>
        </ul>
      </Show>
      <Show when={passkeysWork()} fallback={<p class="hint">This browser cannot make passkeys.</p>}>
        <button type="button" class="button" onClick={add}>
          Add a passkey
        </button>
      </Show>
      <ConfirmSheet
        open={removing() !== null}
        title="Remove this passkey?"
        action="Remove it"
        onConfirm={() => remove(removing() ?? "")}
        onClose={() => setRemoving(null)}
      >
        It will no longer sign you in. Devices that have used it stay signed in.
      </ConfirmSheet>
    </Section>
  );
}
