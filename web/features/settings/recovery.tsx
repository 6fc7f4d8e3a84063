import { createSignal, type Element } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { newRecoveryLink, RecoverySheet } from "../account/recovery-sheet.tsx";
import { timeAgo } from "../../ui/time-ago.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { type AccountProps, Section } from "./section.tsx";

export function RecoverySection(props: AccountProps): Element {
  const { problem, attempt } = createAttempt();
  const [link, setLink] = createSignal<string | null>(null);
  const [replacing, setReplacing] = createSignal(false);
  const madeAt = (): number | null => props.account.recoveryAt;

  async function make(): Promise<Result<string>> {
    const result = await newRecoveryLink();
    if (result.ok) setLink(result.value);
    return result;
  }

  function standing(): string {
    const time = madeAt();
    return time === null
      ? "You have none yet."
      : `You have one, made ${timeAgo(time, Date.now())}.`;
  }

  return (
    <Section title="Recovery link" standing={standing()} problem={problem()}>
      <p>If you lose this device or clear its cookies, the link brings your games back.</p>
      <button
        type="button"
        class={["button", { primary: madeAt() === null }]}
        onClick={() => (madeAt() === null ? attempt(make) : setReplacing(true))}
      >
        {madeAt() === null ? "Make a recovery link" : "Replace the link"}
      </button>
      <ConfirmSheet
        open={replacing()}
        title="Replace your recovery link?"
        action="Replace it"
        onConfirm={make}
        onClose={() => setReplacing(false)}
      >
        The old link will stop working. Devices that have used it stay signed in.
      </ConfirmSheet>
      <RecoverySheet link={link()} onClose={() => setLink(null)} />
    </Section>
  );
}
