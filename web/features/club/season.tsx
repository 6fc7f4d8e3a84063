import "./list.css";
import { type Element, For, lazy, Show } from "solid-js";
import { isolated } from "../../../shared/isolated.ts";
import { listed } from "../../../shared/voice.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { when } from "../../ui/when.ts";
import * as m from "./messages.ts";
import { Standings } from "./standings.tsx";
import { Results } from "./tables.tsx";
import type { ClubVisit } from "./visit.ts";

const Archive = lazy(() => import("./archive.tsx"));

/** The running season, and the way to those before it. */
export function Season(props: { readonly visit: ClubVisit }): Element {
  const standings: Tab = {
    label: m.standings(),
    content: () => (
      <div class="flow">
        <Standings
          visit={props.visit}
          season={props.visit.club.season.n}
          rows={props.visit.club.members}
        />
        <Partnerships visit={props.visit} />
      </div>
    ),
  };
  const results: Tab = { label: m.results(), content: () => <Results visit={props.visit} /> };
  const archive: Tab = {
    label: m.seasons(),
    content: () => (
      <Deferred>
        <Archive visit={props.visit} />
      </Deferred>
    ),
  };
  function progress(): string {
    const { games, endsAt } = props.visit.club.season;
    return endsAt === null ? m.gamesSoFar({ games }) : m.gamesUntil({ games, time: when(endsAt) });
  }
  return (
    <section class="panel club-season">
      <header>
        <h2>{m.season({ n: props.visit.club.season.n })}</h2>
        <p class="hint">{progress()}</p>
      </header>
      <Show when={props.visit.club.archive.find(({ champions }) => champions.length > 0)}>
        {(last) => (
          <p class="club-champion">
            <Icon name="trophy" />
            {m.reigning({
              n: last().n,
              count: last().champions.length,
              names: listed(last().champions.map(isolated)),
            })}
          </p>
        )}
      </Show>
      <Tabs label={m.seasonTabs()} tabs={[standings, results, archive]} />
    </section>
  );
}

function Partnerships(props: { readonly visit: ClubVisit }): Element {
  return (
    <Show when={props.visit.club.partnerships.length > 0}>
      <section>
        <h3>{m.partnerships()}</h3>
        <ul class="bare-list club-list">
          <For each={props.visit.club.partnerships}>
            {(pair) => (
              <li>
                <span>{listed(pair.names.map(isolated))}</span>
                <b>{m.wonOf({ won: pair.won, played: pair.played })}</b>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
