import { createEffect, createMemo, type Element, Errored, lazy, Loading, Show } from "solid-js";
import { address } from "./ui/navigation.ts";
import type { Report } from "./client/identity.ts";
import { type Client, ClientContext, useClient } from "./client/index.ts";
import * as m from "./messages.ts";
import { routeOf } from "./route.ts";
import { GamePage } from "./pages/game.tsx";
import { closeNotifications, showBadge } from "./features/push/notifications.ts";
import { createPush, PushContext } from "./features/push/push.ts";
import { Failed, NotFound, Waiting } from "./features/shell/fallbacks.tsx";
import { toast, Toasts } from "./ui/toast.tsx";

// A game's page is not lazy: a notification's tap should not wait for one more round trip.
const EmailPage = lazy(() => import("./pages/email.tsx"));
const HomePage = lazy(() => import("./pages/home.tsx"));
const LearnPage = lazy(() => import("./pages/learn.tsx"));
const ReviewPage = lazy(() => import("./pages/review.tsx"));
const NewGamePage = lazy(() => import("./pages/new-game.tsx"));
const PeoplePage = lazy(() => import("./pages/people.tsx"));
const RulesPage = lazy(() => import("./pages/rules.tsx"));
const SettingsPage = lazy(() => import("./pages/settings.tsx"));
const SignInPage = lazy(() => import("./pages/sign-in.tsx"));

function pageAt(path: string, fragment: string): Element {
  const url = new URL(location.origin + path);
  if (url.pathname === "/") return <HomePage />;
  if (url.pathname === "/settings") return <SettingsPage />;
  if (url.pathname === "/people") return <PeoplePage />;
  if (url.pathname === "/review") return <ReviewPage id={null} />;
  if (url.pathname === "/sign-in")
    return <SignInPage next={url.searchParams.get("next")} fragment={fragment} />;
  const { section, name } = routeOf(url.pathname);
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
      return <RulesPage game={name} table={table} options={url.searchParams.get("options")} />;
    case "email":
      return <EmailPage errand={name} />;
    default:
      return <NotFound />;
  }
}

export function showReport(report: Report): void {
  switch (report.type) {
    case "moves-lost":
      return toast(m.movesLost({ count: report.reasons.length, reason: report.reasons[0] }));
    case "moves-dropped":
      return toast(m.movesDropped());
    case "text-refused":
      return toast(m.textRefused());
    case "player-forgotten":
      showBadge(0);
      // To a browser, the empty tag is every tag.
      void closeNotifications("");
  }
}

export function App(props: { readonly client: Client }): Element {
  // The sign-in page takes its secret out of the address, and may then be drawn for a new client.
  const place = createMemo(() => ({ path: address(), fragment: location.hash }));
  return (
    <>
      <Show when={props.client} keyed>
        {(client) => (
          <ClientContext value={client}>
            <Pages place={place()} />
          </ClientContext>
        )}
      </Show>
      <Toasts />
    </>
  );
}

function Pages(props: { readonly place: { path: string; fragment: string } }): Element {
  const client = useClient();
  const push = createPush(client);
  createEffect(
    () => (client.home() ? client.awaiting().length : null),
    (count) => {
      if (count !== null) showBadge(count);
    },
  );
  return (
    <PushContext value={push}>
      <Show when={props.place} keyed>
        {(place) => (
          <Errored
            fallback={() => <Failed message={m.pageFailed()} onRetry={() => location.reload()} />}
          >
            <Loading fallback={<Waiting />}>{pageAt(place.path, place.fragment)}</Loading>
          </Errored>
        )}
      </Show>
    </PushContext>
  );
}
