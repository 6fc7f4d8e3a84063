import { coverOf } from "../../games/index.ts";
import "./search-card.css";
import { createEffect, createMemo, type Element, Show } from "solid-js";
import type { SearchView } from "../../../shared/protocol/search.ts";
import { isLive } from "../../../shared/queue/terms.ts";
import { useClient } from "../../client/index.ts";
import { createSearch, type Search } from "../../client/search.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { navigate } from "../../ui/navigation.ts";
import { paceInWords } from "../../ui/terms/pace.ts";
import { Problem } from "../../ui/problem.tsx";
import { toast } from "../../ui/toast.tsx";
import { when } from "../../ui/when.ts";
import * as m from "./search.messages.ts";

/** The player's search, which takes them to its table. */
export function useSearch(): Search {
  const client = useClient();
  const search = createSearch(client, {
    onSeated: (table) => navigate(`/g/${table}`),
    onLapsed: () => toast(m.lapsed()),
  });
  // A new table reaches the list by socket, sooner than the next look would find it.
  const games = createMemo(() => client.home()?.games.length);
  createEffect(games, (_, before) => {
    if (before !== undefined) queueMicrotask(search.refresh);
  });
  return search;
}

type Wait = Extract<SearchView, { status: "waiting" }> & Pick<GameCover, "rulebook">;

function waitOf(search: Search, covers: readonly GameCover[]): Wait | undefined {
  const view = search.view();
  if (view?.status !== "waiting") return undefined;
  const cover = coverOf(covers, view.game);
  return cover && { ...view, rulebook: cover.rulebook };
}

function standing({ botsAt, since, waiting, rulebook }: Wait): string {
  if (botsAt === since) return m.starting();
  return m.count({ others: waiting - 1, seats: rulebook.usualSeats });
}

/** At home the wait takes two lines, so that the games that need a move stay in sight. */
export default function HomeSearch(props: { readonly covers: readonly GameCover[] }): Element {
  const search = useSearch();
  const wait = createMemo(() => waitOf(search, props.covers));
  return (
    <Show when={wait()}>
      {(one) => (
        <p class="home-note">
          <span role="status">
            <b>{m.waitingFor({ game: one().rulebook.title })}</b>
            <br />
            {search.trouble() ?? standing(one())}
          </span>
          <a class="button quiet" href="/find">
            {m.details()}
          </a>
        </p>
      )}
    </Show>
  );
}

/** How the wait stands, and the two ways to end it. It shows nothing unless the player is waiting. */
export function SearchCard(props: {
  readonly search: Search;
  readonly covers: readonly GameCover[];
}): Element {
  const { problem, attempt } = createAttempt();
  const wait = createMemo(() => waitOf(props.search, props.covers));
  return (
    <Show when={wait()}>
      {(one) => (
        <section class="panel search-card">
          <h2>{m.waitingFor({ game: one().rulebook.title })}</h2>
          <p class="hint">{paceInWords(one())}</p>
          <div class="search-seats" aria-hidden="true">
            {Array.from({ length: one().rulebook.usualSeats }, (_, seat) => (
              <span class={{ taken: seat < one().waiting }} />
            ))}
          </div>
          <p role="status">{standing(one())}</p>
          <Show when={one().botsAt > one().since}>
            <p class="hint">
              {m.botsAt({ time: when(one().botsAt) })} {isLive(one()) ? m.stayHere() : m.mayGo()}
            </p>
          </Show>
          <Problem text={problem() ?? props.search.trouble()} />
          <div class="button-row">
            <button type="button" class="button" onClick={() => attempt(props.search.leave)}>
              {m.stop()}
            </button>
            <button
              type="button"
              class="button"
              onClick={() => attempt(props.search.startWithBots)}
            >
              {m.playBots()}
            </button>
          </div>
        </section>
      )}
    </Show>
  );
}
