import { type Element, For } from "solid-js";
import type { ListedClub } from "../../../shared/protocol/snapshot.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { coverOf } from "../../games/index.ts";
import { Icon } from "../../ui/icon.tsx";
import * as m from "./messages.ts";

/** The player's clubs, each a link to its page. */
export function ClubList(props: {
  readonly clubs: readonly ListedClub[];
  readonly covers: readonly GameCover[];
}): Element {
  const titleOf = ({ game }: ListedClub): string =>
    coverOf(props.covers, game)?.rulebook.title ?? m.unknownGame();
  return (
    <section class="game-group" aria-label={m.yourClubs({ count: props.clubs.length })}>
      <header>
        <h2>{m.yourClubs({ count: props.clubs.length })}</h2>
      </header>
      <ul class="bare-list">
        <For each={props.clubs} keyed={(club) => club.id}>
          {(club) => (
            <li>
              <a class="game-row" href={`/c/${club().id}`}>
                <span class="home-club-badge">
                  <Icon name="group" />
                </span>
                <div class="game-row-words">
                  <strong class="game-row-title">
                    <bdi>{club().name}</bdi>
                  </strong>
                  <span class="hint">{titleOf(club())}</span>
                </div>
                <Icon name="next" />
              </a>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
