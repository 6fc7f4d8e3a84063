import { type Element, lazy, Show } from "solid-js";
import { climbed } from "../../../shared/ladder.ts";
import { useClient } from "../../client/index.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { Optional } from "../../ui/deferred.tsx";
import { PlayBots } from "../ladder/play-bots.tsx";
import * as m from "./messages.ts";
import { language } from "../../../shared/wording/language.ts";

const Rungs = lazy(() => import("../ladder/rungs.tsx"));

/** A game on the shelf: its picture, its sentence, and the two ways to start. */
export function GameCard(props: { readonly cover: GameCover }): Element {
  const client = useClient();
  return (
    <article class="home-card" aria-label={props.cover.rulebook.title}>
      <div class="game-picture">
        <props.cover.Picture />
      </div>
      <div class="home-card-body">
        <h3>{props.cover.rulebook.title}</h3>
        <p>{props.cover.rulebook.blurb}</p>
        <p class="hint">
          {playerCounts(props.cover.rulebook.seatCounts)} ·{" "}
          <a href={learnAddress(props.cover.rulebook.id)}>{m.learn()}</a> ·{" "}
          <a href={`/rules/${props.cover.rulebook.id}`}>{m.rules()}</a>
        </p>
        <Optional>
          <Show when={climbed(props.cover.rulebook, client.home()?.beaten)}>
            {(count) => <Rungs game={props.cover.rulebook} climbed={count()} />}
          </Show>
        </Optional>
        <div class="button-row">
          <a class="button primary" href={`/new/${props.cover.rulebook.id}`}>
            {m.playWithFriends()}
          </a>
          <PlayBots game={props.cover.rulebook} />
        </div>
      </div>
    </article>
  );
}

/** "2 to 5 players", or "4, 6 or 8 players". */
function playerCounts(counts: readonly number[]): string {
  const unbroken = counts.length > 2 && counts.every((count, index) => count === counts[0] + index);
  const most = Math.max(...counts);
  if (unbroken) return m.playerRange({ fewest: counts[0], most });
  const list = new Intl.ListFormat(language().locale, { type: "disjunction" });
  return m.playerCounts({ counts: list.format(counts.map(String)) });
}
