import "./review.css";
import { createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { madeBy } from "../visit/made-by.ts";
import { voiceOf } from "../visit/visit.ts";
import { createTitle, takeFocus } from "../shell/title.ts";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { wide } from "../../ui/wide.ts";
import { createAnalysis } from "./analysis.ts";
import type { Film } from "./film.ts";
import { OpenHands } from "./open-hands.tsx";
import { Panel } from "./panel.tsx";
import { frameOf } from "../visit/past.ts";
import { createPlayhead } from "./playhead.ts";
import { Transport } from "./transport.tsx";
import type { Viewing } from "./viewing.ts";

export interface ReviewProps {
  readonly film: Film;
  /** Puts away a record, which has no table to go back to. */
  onClose?(): void;
}

/** A game to step through. Another film needs a new `Review`. */
export function Review(props: ReviewProps): Element {
  const film = untrack(() => props.film);
  const { ui, scene, log, replay } = film;
  const head = createPlayhead(film);
  const analysis = createAnalysis(() => replay?.record);
  const { names } = voiceOf(scene);
  const narrator = { names, you: replay ? null : scene.you };
  const describe = (entry: Entry): string =>
    ui.rulebook.describe(entry, narrator, scene.options) + madeBy(entry, narrator);
  const viewing: Viewing = { film, head, analysis, names, describe };

  const [sheet, setSheet] = createSignal(false);
  const voice = createMemo(() => ({ names, you: head.viewer() }));
  const frame = createMemo(() => {
    const moment = film.momentAt(head.at(), head.viewer());
    return frameOf({ ...scene, you: head.viewer() }, log, head.at(), moment);
  });
  createTitle(() => `Review · ${ui.rulebook.title}`);

  return (
    <main class="review" tabindex={-1} ref={takeFocus}>
      <header class="review-top">
        <Show
          when={film.table}
          fallback={
            <button
              type="button"
              class="button quiet icon"
              aria-label="Close the record"
              onClick={() => props.onClose?.()}
            >
              <Icon name="back" />
            </button>
          }
        >
          <a class="button quiet icon" href={`/g/${film.table}`} aria-label="Back to the table">
            <Icon name="back" />
          </a>
        </Show>
        <h1 class={{ "visually-hidden": !wide() }}>Review of {ui.rulebook.title}</h1>
        <Show when={replay} fallback={<p>Looking back, as you saw it</p>}>
          <select
            class="input"
            aria-label="Point of view"
            onChange={({ currentTarget: { value } }) => head.lookAs(value ? Number(value) : null)}
          >
            <option value="" selected={head.viewer() === null}>
              All hands
            </option>
            <For each={names} keyed={false}>
              {(name, seat) => (
                <option value={seat} selected={head.viewer() === seat}>
                  As {name()} saw it
                </option>
              )}
            </For>
          </select>
        </Show>
        <Show when={!wide()}>
          <button
            type="button"
            class="button quiet"
            aria-haspopup="dialog"
            onClick={() => setSheet(true)}
          >
            Analysis
          </button>
        </Show>
      </header>
      <div class="review-stage">
        <div class="review-board">
          <Show when={frame()}>
            {(shown) => (
              <ui.Board
                scene={shown().scene}
                view={shown().view}
                log={shown().log}
                voice={voice()}
                pending={null}
                active={false}
                onMove={() => undefined}
              />
            )}
          </Show>
        </div>
        <Show when={head.viewer() === null && replay}>
          {(secrets) => <OpenHands viewing={viewing} game={secrets().game} />}
        </Show>
      </div>
      <Transport viewing={viewing} />
      <Show
        when={wide()}
        fallback={
          <Sheet open={sheet()} title="Analysis" onClose={() => setSheet(false)}>
            <Panel viewing={viewing} onJump={() => setSheet(false)} />
          </Sheet>
        }
      >
        <aside class="review-side" aria-label="Analysis">
          <Panel viewing={viewing} />
        </aside>
      </Show>
    </main>
  );
}
