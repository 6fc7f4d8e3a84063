import { type Element, Show } from "solid-js";
import { needsYou } from "../../../shared/urgency.ts";
import { listed } from "../../../shared/voice.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { isolated } from "../../ui/isolated.ts";
import { when } from "../../ui/when.ts";
import { type Group, groupOf, type Listed, standing } from "./standing.ts";
import { timeAgo } from "../../ui/time-ago.ts";

const CALLS: Partial<Record<Group, string>> = {
  "Your move": "Play",
  "Ready to start": "Start",
  Invitations: "Answer",
  "Your seat is kept": "Return",
};

export function GameRow(props: {
  readonly game: Listed;
  readonly ui: GameCover | undefined;
  readonly now: number;
}): Element {
  function news(): string {
    const { game, ui } = props;
    if (game.unsent) {
      const due = game.deadline === null ? "" : ` · due ${when(game.deadline, props.now)}`;
      return `Move not sent yet${due}`;
    }
    if (game.awaited === "move" && game.deadline !== null)
      return `By ${when(game.deadline, props.now)}`;
    const words = standing(game, Boolean(ui?.rulebook.teams.length));
    return game.awaited === "return" ? words : `${words} · ${timeAgo(game.updatedAt, props.now)}`;
  }

  return (
    <li>
      <a class={["game-row", { yours: needsYou(props.game) }]} href={`/g/${props.game.id}`}>
        <div class="game-picture">
          <Show when={props.ui} keyed>
            {(ui) => <ui.Picture />}
          </Show>
        </div>
        <div class="game-row-words">
          <strong>{props.ui?.rulebook.title ?? "A game"}</strong>
          <span class="game-row-others">
            {props.game.others.length > 0
              ? `with ${listed(props.game.others.map(isolated))}`
              : "Nobody has joined yet"}
          </span>
          <span class="hint">{news()}</span>
        </div>
        <Show when={CALLS[groupOf(props.game)]}>
          {(call) => <span class="game-row-call">{call()}</span>}
        </Show>
      </a>
    </li>
  );
}
