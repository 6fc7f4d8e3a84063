import { createEffect, createMemo, type Element, Match, Show, Switch, untrack } from "solid-js";
import { useClub } from "../client/club/club.ts";
import { isPassing, useClient } from "../client/index.ts";
import { ClubScreen } from "../features/club/club-screen.tsx";
import * as m from "../features/club/messages.ts";
import { Failed, Notice, Waiting } from "../features/shell/fallbacks.tsx";
import { loadCovers, coverOf } from "../games/index.ts";
import { address } from "../ui/navigation.ts";

/** The page at `/c/:id`: an invitation for a visitor, and the club's home for a member. */
export default function ClubPage(props: {
  readonly id: string;
  readonly linkKey: string | null;
}): Element {
  const client = useClient();
  // Each address gets a page of its own, so these never change.
  const { id, linkKey } = untrack(() => ({ id: props.id, linkKey: props.linkKey }));
  const connection = useClub(id, linkKey);
  const covers = createMemo(() => loadCovers());
  // The list of games has a socket, so it is first to know that the player's own table began or ended.
  const ownTables = createMemo(() =>
    client
      .home()
      ?.games.flatMap((game) => (game.club?.id === id ? game.id + game.status : []))
      .toSorted()
      .join(),
  );
  createEffect(ownTables, (_, before) => {
    if (before !== undefined) void connection.refresh();
  });

  return (
    <Switch fallback={<Waiting />}>
      <Match when={connection.club()}>
        {(club) => (
          <Show
            when={coverOf(covers(), club().terms.game)}
            fallback={<Failed message={m.needsNewerApp()} onRetry={() => location.reload()} />}
          >
            {(cover) => (
              <ClubScreen
                club={club()}
                connection={connection}
                cover={cover()}
                covers={covers()}
                linkKey={linkKey}
              />
            )}
          </Show>
        )}
      </Match>
      <Match when={connection.failure()}>
        {(failure) => (
          <Show when={isPassing(failure())} fallback={<Refused message={failure().message} />}>
            <Failed message={failure().message} onRetry={connection.refresh} />
          </Show>
        )}
      </Match>
    </Switch>
  );
}

/** The club has closed, or its link was replaced. A member in a new browser has only to sign in. */
function Refused(props: { readonly message: string }): Element {
  const client = useClient();
  return (
    <Notice title={m.noClub()}>
      <p>{props.message}</p>
      <a class="button primary" href="/">
        {m.goHome()}
      </a>
      <Show when={client.session().phase === "newcomer"}>
        <a class="button quiet" href={`/sign-in?next=${encodeURIComponent(address())}`}>
          {m.memberSignIn()}
        </a>
      </Show>
    </Notice>
  );
}
