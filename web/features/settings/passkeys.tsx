import { createSignal, type Element, For, Show } from "solid-js";
import { addPasskey, passkeysWork } from "../account/passkeys.ts";
import { timeAgo } from "../../ui/time-ago.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { type AccountProps, Entry, Section } from "./section.tsx";
import * as m from "./signing-in.messages.ts";
import type { Result } from "../../../shared/refusal.ts";
import { deletePasskey } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";
import { deviceName } from "./device-name.ts";

export function PasskeysSection(props: AccountProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [removing, setRemoving] = createSignal<string | null>(null);
  const count = (): number => props.account.passkeys.length;
  const add = (): unknown => attempt(() => client.changeAccount(() => addPasskey(client.api)));
  const remove = (id: string): Promise<Result<unknown>> =>
    client.changeAccount(() => deletePasskey(client.api, id));

  return (
    <Section title={m.passkeys()} standing={m.passkeyCount({ count: count() })} problem={problem()}>
      <p>{m.aboutPasskeys()}</p>
      <Show when={count() > 0}>
        <ul class="bare-list settings-entries">
          <For each={props.account.passkeys} keyed={(passkey) => passkey.id}>
            {(passkey) => (
              <Entry
                label={deviceName(passkey())}
                detail={m.added({ added: timeAgo(passkey().addedAt, client.now()) })}
                action={m.remove()}
                onAction={() => setRemoving(passkey().id)}
              />
            )}
          </For>
        </ul>
      </Show>
      <Show
        when={passkeysWork()}
        fallback={<p class="hint">{isSecureContext ? m.noPasskeys() : m.passkeysNeedHttps()}</p>}
      >
        <button type="button" class="button" onClick={add}>
          {m.addPasskey()}
        </button>
      </Show>
      <ConfirmSheet
        open={removing() !== null}
        title={m.removePasskey()}
        action={m.removeIt()}
        onConfirm={() => remove(removing() ?? "")}
        onClose={() => setRemoving(null)}
      >
        {m.removalEffect()}
      </ConfirmSheet>
    </Section>
  );
}
