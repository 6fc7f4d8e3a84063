import "../home/home.css";
import { createMemo, type Element, For, Match, onSettled, Show, Switch, untrack } from "solid-js";
import { loadAllGames } from "../games/index.ts";
import { GameCard } from "../home/game-card.tsx";
import { GameList } from "../home/game-list.tsx";
import { Seascape } from "../home/seascape.tsx";
import { gamesAwaiting, home, refreshSession, session } from "../net/session.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { Failed, Waiting } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";

export default function HomePage(): Element {
  const uis = createMemo(() => loadAllGames());
  const games = createMemo(() => home()?.games ?? []);
  const failure = (): string | null => {
    const now = session();
    return now.phase === "failed" ? now.message : null;
  };
  onSettled(() => {
    if (untrack(session).phase !== "loading") void refreshSession();
  });

  return (
    <Switch>
      <Match when={session().phase === "loading"}>
        <Waiting />
      </Match>
      <Match when={failure()}>
        {(message) => <Failed message={message()} onRetry={refreshSession} />}
      </Match>
      <Match when={true}>
        <Page
          banner={
            <Show when={games().length > 0} fallback={<Welcome />}>
              <h1>{tidings(gamesAwaiting().length)}</h1>
            </Show>
          }
        >
          <Show when={games().length > 0}>
            <GameList games={games()} uis={uis()} />
            <Show when={games().some((game) => game.status !== "over")}>
              <PushOffer />
            </Show>
          </Show>
          <section class="flow">
            <h2 class={{ "visually-hidden": games().length === 0 }}>Start a game</h2>
            <div class="home-shelf">
              <For each={uis()}>{(ui) => <GameCard ui={ui} />}</For>
            </div>
          </section>
        </Page>
      </Match>
    </Switch>
  );
}

function tidings(awaiting: number): string {
  if (awaiting === 0) return "Calm waters. Nobody is waiting for you.";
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
