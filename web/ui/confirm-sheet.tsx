import { createSignal, type Element } from "solid-js";
import type { Result } from "../../shared/refusal.ts";
import { Problem } from "./problem.tsx";
import { Sheet } from "./sheet.tsx";
import * as m from "./messages.ts";

interface ConfirmSheetProps {
  readonly open: boolean;
  /** The question, such as "Resign this game?". */
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly action: string;
  /** Whether going ahead loses something for good. */
  readonly danger?: boolean;
  /** What will follow, in a sentence or two. */
  readonly children: Element;
  /** A refusal is shown in the sheet. Success closes it. */
  onConfirm(): Promise<Result<unknown>>;
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function ConfirmSheet(props: ConfirmSheetProps): Element {
  const [busy, setBusy] = createSignal(false);
  const [problem, setProblem] = createSignal(() => (props.open, ""));

  async function confirm(): Promise<void> {
    if (busy()) return;
    setBusy(true);
    const result = await props.onConfirm();
    setBusy(false);
    if (result.ok) props.onClose();
    else setProblem(result.message);
  }

  return (
    <Sheet open={props.open} title={props.title} onClose={() => props.onClose()}>
      <div class="flow">
        <p>{props.children}</p>
        <Problem text={problem()} />
        <div class="button-row">
          <button type="button" class="button" onClick={() => props.onClose()}>
            {m.goBack()}
          </button>
          <button
            type="button"
            class={["button", props.danger ? "danger" : "primary"]}
            aria-disabled={busy() ? "true" : undefined}
            onClick={confirm}
          >
            {props.action}
          </button>
        </div>
      </div>
    </Sheet>
  );
}
