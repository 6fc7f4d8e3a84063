import { createEffect, createMemo, type Element, Errored, lazy, Loading, Show } from "solid-js";
import { address } from "./ui/navigation.ts";
import { followHome } from "./net/home-socket.ts";
import { gamesAwaiting, player, session } from "./net/session.ts";
import { followUnsent } from "./net/unsent.ts";
import { GamePage } from "./pages/game.tsx";
import { showBadge } from "./features/push/notifications.ts";
import { renewSubscription } from "./features/push/subscription.ts";
import { Failed, NotFound, Waiting } from "./features/shell/fallbacks.tsx";
import { Toasts } from "./ui/toast.tsx";

// A game's page is not lazy: a notification's tap should not wait for one more round trip.
const HomePage = lazy(() => import("./pages/home.tsx"));
const LearnPage = lazy(() => import("./pages/learn.tsx"));
const ReviewPage = lazy(() => import("./pages/review.tsx"));
const NewGamePage = lazy(() => import("./pages/new-game.tsx"));
const RulesPage = lazy(() => import("./pages/rules.tsx"));
const SettingsPage = lazy(() => import("./pages/settings.tsx"));
const SignInPage = lazy(() => import("./pages/sign-in.tsx"));

function pageAt(path: string): Element {
  const url = new URL(location.origin + path);
  if (url.pathname === "/") return <HomePage />;
  if (url.pathname === "/settings") return <SettingsPage />;
  if (url.pathname === "/review") return <ReviewPage id={null} />;
  if (url.pathname === "/sign-in") return <SignInPage next={url.searchParams.get("next")} />;
  const [, section, name] = /^\/(\w+)\/([\w-]+)\/?$/.exec(url.pathname) ?? [];
  const table = url.searchParams.get("table");
  switch (section) {
    case "g":
      return <GamePage id={name} />;
    case "learn":
      return <LearnPage game={name} table={table} />;
    case "review":
      return <ReviewPage id={name} />;
    case "new":
      return <NewGamePage game={name} table={table} />;
    case "rules":
      return <RulesPage game={name} table={table} />;
    default:
      return <NotFound />;
  }
}

export function App(): Element {
  const playerId = createMemo(() => player()?.id);
  createEffect(playerId, (id) => {
    if (!id) return undefined;
    void renewSubscription();
    return followHome();
  });
  // A game's page answers for its own move, so the outbox is read only on leaving a page.
  createEffect(address, () => followUnsent());
  createEffect(
    () => (session().phase === "known" ? gamesAwaiting().length : null),
    (count) => {
      if (count !== null) showBadge(count);
    },
  );
  return (
    <>
      <Show when={address()} keyed>
        {(path) => (
          <Errored
            fallback={() => (
              <Failed
                message="This page did not load. Your games are safe."
                onRetry={() => location.reload()}
              />
            )}
          >
            <Loading fallback={<Waiting />}>{pageAt(path)}</Loading>
          </Errored>
        )}
      </Show>
      <Toasts />
    </>
  );
}
