import { createEffect, createMemo, type Element, Errored, lazy, Loading, Show } from "solid-js";
import { address } from "./ui/navigation.ts";
import type { Report } from "./client/identity.ts";
import { type Client, ClientContext, useClient } from "./client/index.ts";
import * as m from "./messages.ts";
import { routeOf } from "./route.ts";
import { GamePage } from "./pages/game.tsx";
import { closeNotifications, showBadge } from "./features/push/notifications.ts";
import { createPush, PushContext } from "./features/push/push.ts";
import { Failed, Waiting } from "./features/shell/fallbacks.tsx";
import { toast, Toasts } from "./ui/toast.tsx";

// A game's page is not lazy: a notification's tap should not wait for one more round trip.
const HomePage = lazy(() => import("./pages/home.tsx"));
const ReviewPage = lazy(() => import("./pages/review.tsx"));
const OtherPage = lazy(() => import("./pages/other-pages.tsx"));

function pageAt(path: string, fragment: string): Element {
  const url = new URL(location.origin + path);
  if (url.pathname === "/") return <HomePage />;
  const { section, name } = routeOf(url.pathname);
  if (section === "g") return <GamePage id={name} />;
  if (section === "review") return <ReviewPage id={name} />;
  if (url.pathname === "/review") return <ReviewPage id={null} />;
  return <OtherPage url={url} fragment={fragment} />;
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
