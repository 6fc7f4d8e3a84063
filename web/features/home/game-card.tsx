import { type Element, Errored, lazy, Loading, Show } from "solid-js";
import { climbed } from "../../../shared/ladder.ts";
import { useClient } from "../../client/index.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { learnAddress } from "../../games/lesson-offer.ts";
import { PlayBots } from "../ladder/play-bots.tsx";
import * as m from "./messages.ts";
import { language } from "../../../shared/wording/language.ts";

const Rungs = lazy(() => import("../ladder/rungs.tsx"));

/** A game on the shelf: its picture, its sentence, and the two ways to start. */
export function GameCard(props: { readonly ui: GameCover }): Element {
  const client = useClient();
  return (
    <article class="home-card" aria-label={props.ui.rulebook.title}>
      <div class="game-picture">
        <props.ui.Picture />
      </div>
      <div class="home-card-body">
        <h3>{props.ui.rulebook.title}</h3>
        <p>{props.ui.rulebook.blurb}</p>
        <p class="hint">
          {playerCounts(props.ui.rulebook.seatCounts)} ·{" "}
          <a href={learnAddress(props.ui.rulebook.id)}>{m.learn()}</a> ·{" "}
          <a href={`/rules/${props.ui.rulebook.id}`}>{m.rules()}</a>
        </p>
        <Errored fallback={null}>
          <Loading>
            <Show when={climbed(props.ui.rulebook, client.home()?.beaten)}>
              {(count) => <Rungs game={props.ui.rulebook} climbed={count()} />}
            </Show>
          </Loading>
        </Errored>
        <div class="button-row">
          <a class="button primary" href={`/new/${props.ui.rulebook.id}`}>
            {m.playWithFriends()}
          </a>
          <PlayBots game={props.ui.rulebook} />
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
