import { onCleanup } from "solid-js";
import type {
  ClubEdit,
  ClubView,
  JoinClub,
  NewClub,
  SeasonStandings,
  Wants,
} from "../../../shared/protocol/club.ts";
import { ok, type Refusal } from "../../../shared/refusal.ts";
import { MINUTE, SECOND } from "../../../shared/time.ts";
import type { Api } from "../api.ts";
import type { Client } from "../client.ts";
import { isPassing, type Answer } from "../http.ts";
import { useClient } from "../index.ts";
import { createScope, createState, createTimer } from "../scope.ts";

const SHORTEST_PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = 5 * MINUTE;

/** What each POST to a club is sent. Its key ends its route. */
export interface ClubActions {
  join: JoinClub;
  terms: ClubEdit;
  organisers: { member: number; organiser: boolean };
  remove: { member: number; bar: boolean };
  unbar: { member: number };
  link: { from: string | null };
  season: { season: number; endsAt: number | null };
  "end-season": { season: number };
}

export interface ClubConnection {
  /** `null` until it has come, and once the server has refused to show it. */
  club(): ClubView | null;
  /** Why the latest fetch failed. If `club` has a value meanwhile, it is as last seen. */
  failure(): Refusal | null;
  refresh(): Promise<void>;
  /** Shows the club that a request answers with, and passes its result on. */
  change(request: () => Answer<ClubView>): Answer<ClubView>;
  act<A extends keyof ClubActions>(action: A, json: ClubActions[A]): Answer<ClubView>;
  queue(wants: Wants): Answer<ClubView>;
  /** Leaves the club, or closes it for everyone. */
  quit(action: "leave" | "close"): Answer<null>;
  getSeason(n: number): Answer<SeasonStandings>;
  /** The address of a GET under the club's own, with the key that a visitor needs. */
  address(path: string, query?: Record<string, string>): string;
  close(): void;
}

export function postClub({ request }: Api, json: Partial<NewClub>): Answer<ClubView> {
  return request("POST", "/api/clubs", json);
}

/**
 * Keeps a club current without a socket. A visible page asks again after a pause that doubles for
 * as long as nothing changes, and a hidden one asks nothing.
 */
export function openClub(client: Client, id: string, key: string | null): ClubConnection {
  const { request, postOnce } = client.api;
  const scope = createScope(client.device);
  const timer = createTimer(scope);
  const club = createState<ClubView | null>(null);
  const failure = createState<Refusal | null>(null);
  const route = `/api/clubs/${id}`;
  const copyKey = `club:${id}`;
  let pause = SHORTEST_PAUSE_MS;
  // An answer to an earlier request would undo a change on the screen, so only the last counts.
  let requests = 0;

  function address(path: string, query: Record<string, string> = {}): string {
    const search = String(new URLSearchParams({ ...query, ...(key && { key }) }));
    return route + path + (search && `?${search}`);
  }

  function show(view: ClubView): void {
    const text = JSON.stringify(view);
    const changed = text !== JSON.stringify(club.latest());
    if (changed) club.set(view);
    scope.items.set(copyKey, view.you === null ? null : text);
    failure.set(null);
    pause = changed ? SHORTEST_PAUSE_MS : Math.min(2 * pause, LONGEST_PAUSE_MS);
    const untilTable = (view.mixingUntil ?? view.botsAt ?? 0) - client.now();
    timer.clear();
    timer.set(untilTable > 0 ? Math.min(pause, untilTable + SECOND) : pause, poll);
  }

  function fail(refusal: Refusal): void {
    failure.set(refusal);
    if (isPassing(refusal)) {
      club.set(club.latest() ?? JSON.parse(scope.items.get(copyKey) ?? "null"));
      timer.retry(poll);
    } else {
      club.set(null);
      scope.items.set(copyKey, null);
      timer.clear();
    }
  }

  async function refresh(): Promise<void> {
    const mine = ++requests;
    const result = await request<ClubView>("GET", address(""));
    if (mine !== requests || scope.ended()) return;
    if (result.ok) show(result.value);
    else fail(result);
  }

  function poll(): void {
    if (scope.isVisible()) void refresh();
  }

  async function change(send: () => Answer<ClubView>): Answer<ClubView> {
    const result = await send();
    if (scope.ended()) return result;
    if (result.ok) {
      requests++;
      show(result.value);
    } else if (isPassing(result)) void refresh();
    // A refusal often means that the page was behind.
    else await refresh();
    return result;
  }

  scope.on("wake", poll);
  void refresh();
  return {
    club: club.read,
    failure: failure.read,
    refresh,
    change,
    act: (action, json) => change(() => request("POST", `${route}/${action}`, json)),
    queue: (wants) => change(() => postOnce(`clubs/${id}/queue`, { wants })),
    async quit(action) {
      const result = await request<null>("POST", `${route}/${action}`);
      // A club that has gone answers a second try, when the answer to the first was lost.
      if (!result.ok && result.code !== "no-such-club") return result;
      scope.items.set(copyKey, null);
      return ok(null);
    },
    getSeason: (n) => request("GET", address(`/seasons/${n}`)),
    address,
    close: scope.end,
  };
}

/** Keeps a club open for as long as the calling component lives. */
export function useClub(id: string, key: string | null): ClubConnection {
  const connection = openClub(useClient(), id, key);
  onCleanup(connection.close);
  return connection;
}
