import { createSignal, type Element } from "solid-js";
import { createNewLink, RecoverySheet } from "../account/recovery-sheet.tsx";
import { timeAgo } from "../../ui/time-ago.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { type AccountProps, Section } from "./section.tsx";
import * as m from "./signing-in.messages.ts";
import { useClient } from "../../client/index.ts";

export function RecoverySection(props: AccountProps): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const made = createNewLink();
  const [replacing, setReplacing] = createSignal(false);
  const madeAt = (): number | null => props.account.recoveryAt;

  function standing(): string {
    const time = madeAt();
    return time === null ? m.noLink() : m.hasLink({ made: timeAgo(time, client.now()) });
  }

  return (
    <Section title={m.recoveryLink()} standing={standing()} problem={problem()}>
      <p>{m.aboutRecovery()}</p>
      <div class="button-row">
        <RecoverySheet made={made} />
        <button
          type="button"
          class={["button", { primary: madeAt() === null }]}
          onClick={() => (madeAt() === null ? attempt(made.make) : setReplacing(true))}
        >
          {madeAt() === null ? m.makeLink() : m.replaceLink()}
        </button>
      </div>
      <ConfirmSheet
        open={replacing()}
        title={m.askToReplace()}
        action={m.replaceIt()}
        onConfirm={made.make}
        onClose={() => setReplacing(false)}
      >
        {m.replacingEffect()}
      </ConfirmSheet>
    </Section>
  );
}
