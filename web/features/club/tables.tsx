import { coverOf } from "../../games/index.ts";
import "./tables.css";
import "./list.css";
import { createMemo, type Element, For, Show } from "solid-js";
import { isolated } from "../../../shared/isolated.ts";
import type { ClubSeatView, ClubTableView } from "../../../shared/protocol/club.ts";
import { listed } from "../../../shared/voice.ts";
import { useClient } from "../../client/index.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { Icon } from "../../ui/icon.tsx";
import { timeAgo } from "../../ui/time-ago.ts";
import * as m from "./messages.ts";
import { Shortened } from "./shortened.tsx";
import type { ClubVisit } from "./visit.ts";

const namesOf = (seats: readonly ClubSeatView[]): string =>
  listed(seats.map(({ name }) => isolated(name)));

function sitsAt({ club }: ClubVisit, { seats }: ClubTableView): boolean {
  return club.you !== null && seats.some(({ member }) => member === club.you);
}

function lineUp({ seats }: ClubTableView, cover: GameCover | undefined): string {
  if (cover?.rulebook.teams.length !== 2) return namesOf(seats);
  const [one, other] = [0, 1].map((team) => namesOf(seats.filter((_, seat) => seat % 2 === team)));
  return m.against({ one, other });
}

/** The games in progress: either the viewer's own, or those that they can watch. */
export function RunningTables(props: {
  readonly visit: ClubVisit;
  readonly yours: boolean;
}): Element {
  const tables = createMemo(() =>
    props.visit.club.tables.filter(
      (table) => table.status !== "over" && sitsAt(props.visit, table) === props.yours,
    ),
  );
  return (
    <Show when={tables().length > 0}>
      <section class="club-tables">
        <h2>{props.yours ? m.yourGames({ count: tables().length }) : m.playingNow()}</h2>
        <Shortened items={tables()} most={4}>
          {(shown) => (
            <ul class="bare-list">
              <For each={shown()} keyed={(table) => table.id}>
                {(table) => (
                  <RunningTable visit={props.visit} table={table()} yours={props.yours} />
                )}
              </For>
            </ul>
          )}
        </Shortened>
      </section>
    </Show>
  );
}

function RunningTable(props: {
  readonly visit: ClubVisit;
  readonly table: ClubTableView;
  readonly yours: boolean;
}): Element {
  const client = useClient();
  const cover = createMemo(() => coverOf(props.visit.covers, props.table.game));
  const awaited = (): boolean => props.yours && client.isYourMove(props.table.id);
  return (
    <li>
      <a class={["club-table", { yours: awaited() }]} href={`/g/${props.table.id}`}>
        <div class="game-picture">
          <Show when={cover()} keyed>
            {(ui) => <ui.Picture />}
          </Show>
        </div>
        <span>
          {lineUp(props.table, cover())}
          <span class="hint">
            {props.table.status === "open"
              ? m.gathering()
              : m.began({ ago: timeAgo(props.table.openedAt, client.now()) })}
          </span>
        </span>
        <b>{awaited() ? m.play() : props.yours ? m.open() : m.watch()}</b>
      </a>
    </li>
  );
}

function verdictOf({ seats }: ClubTableView): string {
  const [won, drawn] = ["won", "drawn"].map((kind) =>
    seats.filter(({ verdict }) => verdict === kind),
  );
  if (won.length > 0) return m.won({ names: namesOf(won), count: won.length });
  if (drawn.length > 0) return m.drew({ names: namesOf(drawn) });
  return seats.some(({ verdict }) => verdict) ? m.nobodyWon() : m.calledOff();
}

/** The latest finished games, each a link to its result. */
export function Results(props: { readonly visit: ClubVisit }): Element {
  const client = useClient();
  const over = createMemo(() => props.visit.club.tables.filter(({ status }) => status === "over"));
  function details({ seats, endedAt, openedAt }: ClubTableView): string {
    const rest = seats.filter(({ verdict }) => verdict !== "won" && verdict !== "drawn");
    const ago = timeAgo(endedAt ?? openedAt, client.now());
    if (rest.length === 0) return ago;
    const words = { names: namesOf(rest), ago };
    return rest.length === seats.length ? m.playedBy(words) : m.playedAgainst(words);
  }
  return (
    <Show when={over().length > 0} fallback={<p class="hint">{m.noResults()}</p>}>
      <Shortened items={over()} most={8}>
        {(shown) => (
          <ul class="bare-list club-list">
            <For each={shown()} keyed={(table) => table.id}>
              {(table) => (
                <li>
                  <a href={`/g/${table().id}`}>
                    <span>
                      <b>{verdictOf(table())}</b>
                      <span class="hint">{details(table())}</span>
                    </span>
                    <Icon name="next" />
                  </a>
                </li>
              )}
            </For>
          </ul>
        )}
      </Shortened>
    </Show>
  );
}
