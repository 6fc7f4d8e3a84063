import "./review.css";
import { createMemo, createSignal, type Element, For, lazy, Show, untrack } from "solid-js";
import { createTitle, takeFocus } from "../shell/title.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { wide } from "../../ui/wide.ts";
import type { Timeline } from "./timeline.ts";
import { OpenHands } from "./open-hands.tsx";
import { frameOf } from "../visit/past.ts";
import { StepControls } from "./step-controls.tsx";
import { createReviewState, type ReviewState } from "./state.ts";
import { Deferred } from "../../ui/deferred.tsx";
import * as m from "./messages.ts";

const Panel = lazy(() => import("./panel.tsx"));
const Retry = lazy(() => import("./retry/retry.tsx"));

interface ReviewProps {
  readonly timeline: Timeline;
  /** Puts away a record, which has no table to go back to. */
  readonly onClose?: () => void;
}

/** A game to step through. Another timeline needs a new `Review`. */
export function Review(props: ReviewProps): Element {
  const review = createReviewState(untrack(() => props.timeline));
  createTitle(() => m.title({ game: review.timeline.ui.rulebook.title }));
  return (
    <Show when={review.retrying()} fallback={<Steps review={review} onClose={props.onClose} />}>
      {(point) => (
        <Deferred>
          <Retry review={review} point={point()} />
        </Deferred>
      )}
    </Show>
  );
}

function Steps(props: {
  readonly review: ReviewState;
  readonly onClose: ReviewProps["onClose"];
}): Element {
  const review = untrack(() => props.review);
  const { timeline, cursor, names } = review;
  const { ui, scene, log, replay } = timeline;
  const [sheet, setSheet] = createSignal(false);

  const voice = createMemo(() => ({ names, you: cursor.viewer() }));
  const frame = createMemo(() => {
    const moment = timeline.momentAt(cursor.at(), cursor.viewer());
    return frameOf({ ...scene, you: cursor.viewer() }, log, cursor.at(), moment);
  });

  return (
    <main class="review" tabindex={-1} ref={takeFocus}>
      <header class="review-top">
        <Show
          when={timeline.table}
          fallback={
            <IconButton name="back" label={m.closeRecord()} onClick={() => props.onClose?.()} />
          }
        >
          <a class="button quiet icon" href={`/g/${timeline.table}`} aria-label={m.backToTable()}>
            <Icon name="back" />
          </a>
        </Show>
        <h1 class={{ "visually-hidden": !wide() }}>{m.heading({ game: ui.rulebook.title })}</h1>
        <Show when={replay} fallback={<p>{m.asYouSawIt()}</p>}>
          <select
            class="input"
            aria-label={m.pointOfView()}
            onChange={({ currentTarget: { value } }) => cursor.lookAs(value ? Number(value) : null)}
          >
            <option value="" selected={cursor.viewer() === null}>
              {m.allHands()}
            </option>
            <For each={names} keyed={false}>
              {(name, seat) => (
                <option value={seat} selected={cursor.viewer() === seat}>
                  {m.asSeenBy({ name: name() })}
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
            onClick={() => {
              review.analysis.start();
              setSheet(true);
            }}
          >
            {m.analysis()}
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
        <Show when={cursor.viewer() === null && replay}>
          {(secrets) => <OpenHands review={review} game={secrets().game} />}
        </Show>
      </div>
      <StepControls review={review} />
      <Show
        when={wide()}
        fallback={
          <Sheet open={sheet()} title={m.analysis()} onClose={() => setSheet(false)}>
            <Deferred>
              <Panel review={review} onJump={() => setSheet(false)} />
            </Deferred>
          </Sheet>
        }
      >
        <aside class="review-side" aria-label={m.analysis()}>
          <Deferred>
            <Panel review={review} />
          </Deferred>
        </aside>
      </Show>
    </main>
  );
}
