import "./hint-sheet.css";
import { createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import type { Hint } from "../../../shared/hint.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { Hints } from "../../games/game-ui.ts";
import { Pointer } from "../../games/pointer.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { type Visit, voiceOf } from "../visit/visit.ts";
import * as m from "./hint-sheet.messages.ts";

export default function HintSheet(props: { readonly visit: Visit }): Element {
  const ui = createMemo(() => props.visit.ui);
  const teaching = createMemo(() => ui().hints?.());
  return (
    <Show when={teaching()} keyed>
      {(loaded) => <Advice visit={props.visit} teaching={loaded} />}
    </Show>
  );
}

/** The strong bot's move and its reasons, and then a pointer that leads through the taps. */
function Advice(props: { readonly visit: Visit; readonly teaching: Hints }): Element {
  const [open, setOpen] = createSignal(true);
  /** `null` until the page has the whole log: advice from a part of it would be wrong. */
  const moment = createMemo(() => {
    const { log, scene } = props.visit;
    return log.length === scene.moveCount ? scene.moveCount : null;
  });
  const hint = createMemo(() =>
    open() && moment() !== null ? untrack(() => hintAt(props.visit, props.teaching)) : null,
  );
  /** The hint being followed, which the next move ends. */
  const [followed, setFollowed] = createSignal<Hint | null>(() => (moment(), null));
  const taps = createMemo(() => {
    const { scene, connection } = props.visit;
    const chosen = followed();
    if (!chosen || connection.delivery().phase === "pending") return [];
    return props.teaching.taps(chosen.move, voiceOf(scene), scene.options);
  });

  function show(): void {
    setFollowed(hint());
    setOpen(false);
  }

  return (
    <div class="hint-sheet">
      <Sheet open={open()} title={m.title()} onClose={() => setOpen(false)}>
        <Show when={hint()} fallback={<p>{m.needsLog()}</p>}>
          {(found) => (
            <div class="flow">
              <h3>{found().advice}</h3>
              <ul class="rule-list">
                <For each={found().reasons}>{(reason) => <li>{reason}</li>}</For>
              </ul>
              <p class="hint">{m.source()}</p>
              <button type="button" class="button primary" onClick={show}>
                {m.show()}
              </button>
            </div>
          )}
        </Show>
      </Sheet>
      <Pointer taps={taps()} within=".table-board" />
    </div>
  );
}

/** Seeded by the table and the move, so that asking twice gets the same answer. */
function hintAt({ scene, log }: Visit, teaching: Hints): Hint | null {
  const { id, you: seat, view, moveCount } = scene;
  if (seat === null || !view) return null;
  const seed = id
    .split("")
    .reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, moveCount);
  return teaching.hint({ seat, view, log }, voiceOf(scene), seededRandom(seed));
}
