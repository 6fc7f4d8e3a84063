import { createSignal, type Element } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import * as m from "./block.messages.ts";

export function BlockButton(props: {
  readonly name: string;
  onBlock(): Promise<Result<unknown>>;
  /** Shows the confirmation where a toast would be hidden, as behind a sheet. */
  onWord?(word: string): void;
}): Element {
  const [asking, setAsking] = createSignal(false);

  async function block(): Promise<Result<unknown>> {
    // Success may take this button away.
    const { name, onWord = toast } = props;
    const result = await props.onBlock();
    if (result.ok) onWord(m.done({ name }));
    return result;
  }

  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={m.blockName({ name: props.name })}
        onClick={() => setAsking(true)}
      >
        {m.block()}
      </button>
      <ConfirmSheet
        open={asking()}
        title={m.question({ name: props.name })}
        action={m.block()}
        onConfirm={block}
        onClose={() => setAsking(false)}
      >
        {m.consequence()}
      </ConfirmSheet>
    </>
  );
}
