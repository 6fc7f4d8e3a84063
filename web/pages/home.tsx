import "../features/home/home.css";
import { createMemo, type Element, For, onSettled, Show, untrack } from "solid-js";
import { loadCovers } from "../games/index.ts";
import { GameCard } from "../features/home/game-card.tsx";
import { GameList } from "../features/home/game-list.tsx";
import { Offers } from "../features/home/offers.tsx";
import { Seascape } from "../features/home/seascape.tsx";
import { tidings, withUnsent } from "../features/home/standing.ts";
import {
  fetchFinished,
  home,
  refreshSession,
  session,
  sessionIsStale,
  unsent,
} from "../net/session.ts";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";

export default function HomePage(): Element {
  const uis = createMemo(() => loadCovers());
  const games = createMemo(() => withUnsent(home()?.games ?? [], unsent()));
  onSettled(() => {
    if (untrack(session).phase !== "loading") void refreshSession();
  });

  return (
    <SessionGate>
      <Page
        banner={
          <>
            <Show when={games().length > 0} fallback={<Welcome />}>
              <h1>{tidings(games())}</h1>
            </Show>
            <Show when={sessionIsStale()}>
              <p class="home-stale" role="status">
                Offline, as last seen
              </p>
            </Show>
          </>
        }
      >
        <div class={{ "page-columns home-returning": games().length > 0 }}>
          <Show when={games().length > 0}>
            <div class="home-games">
              <GameList
                games={games()}
                uis={uis()}
                moreFinished={home()?.moreFinished ?? false}
                fetchFinished={fetchFinished}
              />
              <Show when={home()}>{(known) => <Offers home={known()} />}</Show>
            </div>
          </Show>
          <section class="flow">
            <h2 class={{ "visually-hidden": games().length === 0 }}>Start a game</h2>
            <div class="home-shelf">
              <For each={uis()}>{(ui) => <GameCard ui={ui} />}</For>
            </div>
          </section>
        </div>
        <a class="button quiet" href="/review">
          Open a saved game
        </a>
      </Page>
    </SessionGate>
  );
}

function Welcome(): Element {
  return (
    <div class="home-welcome">
      <div>
        <h1>
          Cast a move.
          <br /> Get on with your day.
        </h1>
        <p>
          Games of bluff and memory, played with friends over hours or days. We tell you when it is
          your move.
        </p>
      </div>
      <Seascape />
    </div>
  );
}
