import { Optional } from "../ui/deferred.tsx";
import "../features/home/home.css";
import {
  createEffect,
  createMemo,
  type Element,
  For,
  lazy,
  onSettled,
  Show,
  untrack,
} from "solid-js";
import { loadCovers } from "../games/index.ts";
import { FindLink } from "../features/home/find-link.tsx";
import { ClubList } from "../features/home/club-list.tsx";
import { GameCard } from "../features/home/game-card.tsx";
import { GameList } from "../features/home/game-list.tsx";
import { Seascape } from "../features/home/seascape.tsx";
import { headline, withCopies, withUnsent } from "../features/home/standing.ts";
import { usePush } from "../features/push/push.ts";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import * as m from "../features/home/messages.ts";
import { rich } from "../ui/rich.tsx";
import { when } from "../ui/when.ts";
import { createCopies } from "../client/table/copies.ts";
import { useClient } from "../client/index.ts";

const ChannelNote = lazy(() => import("../features/home/channel-note.tsx"));
const HomeSearch = lazy(() => import("../features/home/search-card.tsx"));
const RestNotes = lazy(() => import("../features/home/rest-notes.tsx"));

export default function HomePage(): Element {
  const client = useClient();
  const covers = createMemo(() => loadCovers());
  const stale = createMemo(() => {
    const now = client.session();
    return now.phase === "known" && now.stale === true;
  });
  const push = usePush();
  const warning = createMemo(() => {
    const until = client.resumesAt();
    return until ? m.quotaSpent({ time: when(until) }) : stale() && m.asLastSeen();
  });
  // The card outlasts the list's word of the search, so that it can follow it to its table.
  const hasSearched = createMemo<boolean>(
    (before) => before || client.home()?.search !== undefined,
  );
  const copies = createCopies(client);
  const games = createMemo(() =>
    withCopies(withUnsent(client.home()?.games ?? [], client.unsent()), copies.standing, stale()),
  );
  const clubs = createMemo(() => client.home()?.clubs ?? []);
  const returning = createMemo(() => games().length + clubs().length > 0);
  createEffect(
    () => ({ listed: client.home()?.games ?? [], isStale: stale() }),
    ({ listed, isStale }) => void copies.follow(listed, isStale),
  );
  // The list's socket tells of a win, but not of what it did for the ladder.
  const wins = createMemo(() => games().filter(({ outcome }) => outcome === "won").length);
  createEffect(wins, (now, before = now) => void (now > before && client.refresh()));
  onSettled(() => {
    if (untrack(client.session).phase !== "loading") void client.refresh();
  });

  return (
    <SessionGate>
      <Page
        banner={
          <>
            <Show when={games().length > 0} fallback={<Welcome />}>
              <h1>{headline(games())}</h1>
              <PuzzleLink />
            </Show>
            <Show when={warning()}>
              <p class="home-stale" role="status">
                {warning()}
              </p>
            </Show>
          </>
        }
      >
        <Optional>
          <Show when={hasSearched()}>
            <HomeSearch covers={covers()} />
          </Show>
        </Optional>
        <div class={{ "page-columns home-returning": returning() }}>
          <Show when={returning()}>
            <div class="home-games">
              <Optional>
                <Show when={push.failing()}>
                  {(channel) => <ChannelNote channel={channel()} />}
                </Show>
              </Optional>
              <GameList
                games={games()}
                covers={covers()}
                moreFinished={client.home()?.moreFinished ?? false}
                fetchFinished={client.fetchFinished}
              >
                <Show when={clubs().length > 0}>
                  <ClubList clubs={clubs()} covers={covers()} />
                </Show>
              </GameList>
              <a class="button quiet" href="/people">
                {m.resultsAndPeople()}
              </a>
              <Optional>
                <Show when={client.home()}>{(known) => <RestNotes rest={known().rest} />}</Show>
              </Optional>
            </div>
          </Show>
          <section class="flow">
            <h2 class={{ "visually-hidden": !returning() }}>{m.startGame()}</h2>
            <div class="home-shelf">
              <For each={covers()}>{(cover) => <GameCard cover={cover} />}</For>
            </div>
            <div class="home-more">
              <FindLink />
              <a class="button quiet" href="/practice">
                {m.practice()}
              </a>
              <a class="button quiet" href="/clubs/new">
                {m.startClub()}
              </a>
              <a class="button quiet" href="/review">
                {m.openSaved()}
              </a>
            </div>
          </section>
        </div>
      </Page>
    </SessionGate>
  );
}

function Welcome(): Element {
  return (
    <div class="home-welcome">
      <div>
        <h1>{rich(m.motto())}</h1>
        <p>{m.welcome()}</p>
        <PuzzleLink />
      </div>
      <Seascape />
    </div>
  );
}

function PuzzleLink(): Element {
  return (
    <a class="home-puzzle" href="/puzzle">
      {m.dailyPuzzle()}
    </a>
  );
}
