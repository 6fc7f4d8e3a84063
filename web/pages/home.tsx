import "../home/home.css";
import { createMemo, type Element, For, Match, onSettled, Show, Switch, untrack } from "solid-js";
import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import { loadAllGames } from "../games/index.ts";
import { GameCard } from "../home/game-card.tsx";
import { GameList } from "../home/game-list.tsx";
import { RecoveryOffer } from "../home/recovery-offer.tsx";
import { RestNotes } from "../home/rest-notes.tsx";
import { Seascape } from "../home/seascape.tsx";
import {
  gamesAwaiting,
  home,
  refreshSession,
  session,
  sessionFailure,
  sessionIsStale,
} from "../net/session.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { Failed, Waiting } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

export default function HomePage(): Element {
  const uis = createMemo(() => loadAllGames());
  const games = createMemo(() => home()?.games ?? []);
  onSettled(() => {
    if (untrack(session).phase !== "loading") void refreshSession();
  });

  return (
    <Switch>
      <Match when={session().phase === "loading"}>
        <Waiting />
      </Match>
      <Match when={sessionFailure()}>
        {(message) => <Failed message={message()} onRetry={refreshSession} />}
      </Match>
      <Match when={true}>
        <Page
          banner={
            <>
              <Show when={games().length > 0} fallback={<Welcome />}>
                <h1>{tidings(gamesAwaiting().length, games())}</h1>
              </Show>
              <Show when={sessionIsStale()}>
                <p class="home-stale" role="status">
                  Offline, as last seen
                </p>
              </Show>
            </>
          }
        >
          <Show when={games().length > 0}>
            <GameList games={games()} uis={uis()} />
            <Show when={home()}>{(known) => <RestNotes home={known()} />}</Show>
            <Show when={games().some((game) => game.status !== "over")}>
              <PushOffer />
            </Show>
            <Show when={home()}>{(known) => <RecoveryOffer home={known()} />}</Show>
          </Show>
          <section class="flow">
            <h2 class={{ "visually-hidden": games().length === 0 }}>Start a game</h2>
            <div class="home-shelf">
              <For each={uis()}>{(ui) => <GameCard ui={ui} />}</For>
            </div>
          </section>
          <a class="button quiet" href="/review">
            Open a saved game
          </a>
        </Page>
      </Match>
    </Switch>
  );
}

function tidings(awaiting: number, games: readonly GameSummary[]): string {
  if (awaiting === 0) {
    const kept = games.some((game) => game.status !== "over" && game.presence !== "here");
    return kept ? "A seat is waiting for you." : "Calm waters. Nobody is waiting for you.";
  }
  return awaiting === 1
    ? "A tug on the line: one game needs you."
    : `A tug on the line: ${awaiting} games need you.`;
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
