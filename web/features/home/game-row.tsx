import { type Element, Show } from "solid-js";
import { needsYou } from "../../../shared/urgency.ts";
import { listed } from "../../../shared/voice.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { isolated } from "../../../shared/isolated.ts";
import { when } from "../../ui/when.ts";
import { type Group, groupOf, type Listed, standing } from "./standing.ts";
import { timeAgo } from "../../ui/time-ago.ts";
import * as m from "./messages.ts";

const CALLS: Partial<Record<Group, () => string>> = {
  move: m.play,
  start: m.start,
  join: m.answer,
  return: m.comeBack,
};

function scoreOf({ score, status }: Listed): string {
  if (!score) return "";
  const lead = ["behind", "level", "ahead"][Math.sign(score.yours - score.rival) + 1];
  return m.score({ ...score, lead: status === "over" ? "final" : lead });
}

export function GameRow(props: {
  readonly game: Listed;
  readonly cover: GameCover | undefined;
  readonly now: number;
}): Element {
  function title(): string {
    const [{ name }, game] = [props.game, props.cover?.rulebook.title ?? m.unknownGame()];
    return name ? m.namedTable({ name: isolated(name), game }) : game;
  }

  function news(): string {
    const { game, cover } = props;
    const time = game.deadline === null ? null : when(game.deadline, props.now);
    if (game.unsent) return time ? m.notSentDue({ time }) : m.notSent();
    if (game.unfetched) return time ? m.unfetchedDue({ time }) : m.unfetched();
    if (game.awaited === "move" && time) return m.dueBy({ time });
    const words = standing(game, Boolean(cover?.rulebook.teams.length));
    return game.awaited === "return" ? words : `${words} · ${timeAgo(game.updatedAt, props.now)}`;
  }

  return (
    <li>
      <a class={["game-row", { yours: needsYou(props.game) }]} href={`/g/${props.game.id}`}>
        <div class="game-picture">
          <Show when={props.cover} keyed>
            {(cover) => <cover.Picture />}
          </Show>
        </div>
        <div class="game-row-words">
          <span class="game-row-title">
            <strong>{title()}</strong> <small>{scoreOf(props.game)}</small>
          </span>
          <span class="game-row-others">
            {props.game.others.length > 0
              ? m.withOthers({ names: listed(props.game.others.map(isolated)) })
              : m.nobodyYet()}
          </span>
          <span class="hint">{news()}</span>
        </div>
        <Show when={!props.game.unfetched && CALLS[groupOf(props.game)]?.()}>
          {(call) => <span class="game-row-call">{call()}</span>}
        </Show>
      </a>
    </li>
  );
}
