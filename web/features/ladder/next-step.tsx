import "./next-step.css";
import { type Element, Show } from "solid-js";
import { type BotLevel, levelsOf, type Rulebook } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import * as m from "./messages.ts";
import { PlayBots } from "./play-bots.tsx";

interface NextStepProps {
  readonly game: Rulebook;
  readonly scene: Scene;
  readonly level: BotLevel;
  readonly won: boolean;
}

/** After a game against bots: the next level for a winner, and otherwise advice and an easier way. */
export default function NextStep(props: NextStepProps): Element {
  function offered(): BotLevel | undefined {
    const levels = levelsOf(props.game);
    return levels[levels.indexOf(props.level) + (props.won ? 1 : -1)];
  }

  function words(): string {
    if (props.won) return offered() ? m.stepUp() : m.atTop();
    return props.game.looksBack(props.scene.options) ? m.tryHints() : m.tryReview();
  }

  return (
    <div class="next-step">
      <p>{words()}</p>
      <Show when={offered()}>
        {(level) => (
          <PlayBots game={props.game} level={level()} like={props.scene} primary={props.won} />
        )}
      </Show>
      <Show when={!props.won && !offered()}>
        <a class="button" href="/practice">
          {m.practise()}
        </a>
      </Show>
    </div>
  );
}
