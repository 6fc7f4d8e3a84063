import "./retry.css";
import { createMemo, createSignal, type Element, onSettled, Show, untrack } from "solid-js";
import type { TurningPoint } from "../../../../shared/game.ts";
import { describeResult } from "../../../../shared/outcome-words.ts";
import { listed } from "../../../../shared/voice.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { closeOnBack } from "../../../ui/navigation.ts";
import { takeFocus } from "../../shell/title.ts";
import type { ReviewState } from "../state.ts";
import type { Secrets } from "../timeline.ts";
import * as m from "./messages.ts";
import { createSoloPlay } from "./play.ts";
import { sceneOf, startOf } from "./scene.ts";

interface RetryProps {
  readonly review: ReviewState;
  readonly point: TurningPoint;
}

/** A turning point played again on this device, in the review's place. */
export default function Retry(props: RetryProps): Element {
  const [tries, setTries] = createSignal(1);
  onSettled(() => closeOnBack(() => props.review.retry(null)));
  return (
    <Show when={props.review.timeline.replay}>
      {(secrets) => (
        <Show when={tries()} keyed>
          {(count) => <Try {...props} secrets={secrets()} onRestart={() => setTries(count + 1)} />}
        </Show>
      )}
    </Show>
  );
}

function Try(props: RetryProps & { readonly secrets: Secrets; onRestart(): void }): Element {
  const { review, secrets, point } = untrack(() => ({ ...props }));
  const { timeline, names } = review;
  const { game } = secrets;
  const start = startOf(timeline, secrets, point);
  const { you } = start;
  const voice = { names, you };
  const { position, phase, play, release } = createSoloPlay(game, start);

  const scene = createMemo(() => sceneOf(timeline.scene, game, position()));
  const view = createMemo(() => game.view(position().state, you));
  const log = createMemo(() =>
    position()
      .log.filter((happening) => game.remembers(view(), happening))
      .map(({ n, seat, event }) => ({ n, seat, event, at: 0 })),
  );

  function standing(): string {
    const { outcome, waitingOn } = scene();
    if (outcome) return describeResult(scene(), game, voice);
    if (waitingOn.includes(you)) return game.task(view(), you).yourMove();
    const awaited = listed(waitingOn.map((seat) => names[seat]));
    return game.task(view(), waitingOn[0]).waitingFor({ names: awaited });
  }

  function news(): string {
    if (phase() === "failed") return m.failed();
    const last = phase() === "held" ? undefined : log().at(-1);
    return last ? game.describe(last, voice, scene().options) : m.notSaved();
  }

  return (
    <main class="retry" tabindex={-1} ref={takeFocus}>
      <header class="review-top">
        <IconButton name="back" label={m.back()} onClick={() => review.retry(null)} />
        <h1>{m.heading({ name: names[you] })}</h1>
        <button type="button" class="button quiet" onClick={() => props.onRestart()}>
          {m.restart()}
        </button>
      </header>
      <div class="retry-status">
        <p role="status">
          <strong>{standing()}</strong> {news()}
        </p>
        <Show when={phase() === "held" && !scene().waitingOn.includes(you)}>
          <button type="button" class="button" onClick={release}>
            {m.release()}
          </button>
        </Show>
      </div>
      <div class="review-board">
        <timeline.ui.Board
          scene={scene()}
          view={view()}
          log={log()}
          voice={voice}
          pending={null}
          active={scene().status === "playing"}
          onMove={(move) => play({ seat: you, move })}
        />
      </div>
    </main>
  );
}
