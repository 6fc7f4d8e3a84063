import { HOLIDAY_DAYS_A_YEAR, HOUR } from "../../shared/time.ts";
import type { AccountView } from "../../shared/protocol/account.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { byUrgency } from "../../shared/urgency.ts";
import type { Api } from "./api.ts";
import { NOT_SIGNED_IN } from "./http.ts";
import type { Identity } from "./identity.ts";
import { followLanguage } from "./language.ts";
import type { Stop } from "./platform.ts";
import { prune, savedHome, SLOW_MS } from "./saved.ts";
import { createState, createTimer, type Scope } from "./scope.ts";
import { createSocket } from "./socket.ts";

export type Session =
  | { phase: "loading" }
  | { phase: "failed"; message: string }
  | { phase: "newcomer" }
  /** `stale` marks a list that the server has not confirmed, such as this device's copy. */
  | { phase: "known"; home: Home; stale?: true };

/** A request that answers with the home list, and in it this many finished games. */
export type HomeRequest = (finished: number) => Promise<Result<Home>>;

/** Who is on this device, their list of games, and their account. */
export interface Player {
  session(): Session;
  home(): Home | null;
  player(): Home["player"] | null;
  refresh(): Promise<void>;
  /** Makes a newcomer a player, on this same client. */
  signUp(name: string): Promise<Result<unknown>>;
  /** Shows the home that a change of settings answers with, and passes its result on. */
  changeHome(request: HomeRequest): Promise<Result<Home>>;
  /** From now on, the list holds this many of the finished games. */
  fetchFinished(count: number): Promise<Result<Home>>;
  /** `null` until `refreshAccount` has fetched it. */
  account(): AccountView | null;
  refreshAccount(): Promise<Result<AccountView>>;
  /** Shows the account that a change answers with, and passes its result on. */
  changeAccount(request: () => Promise<Result<AccountView>>): Promise<Result<AccountView>>;
}

/** How long a page may stay on a game before its list is kept live too. */
const SHORT_VISIT_MS = 60_000;
const PRUNE_EVERY_MS = HOUR;
const NO_REST: Home["rest"] = {
  zone: "UTC",
  sleep: null,
  holidayUntil: null,
  holidayDaysLeft: HOLIDAY_DAYS_A_YEAR,
};

function changed(before: Home, { id, summary }: HomeMessage): Home {
  const others = before.games.filter((game) => game.id !== id);
  return { ...before, games: summary ? [...others, summary].toSorted(byUrgency) : others };
}

function homeIn(session: Session): Home | null {
  return session.phase === "known" ? session.home : null;
}

interface SessionKeeper extends Player {
  onUnknown(): void;
  /** Puts off the list's socket, which a short visit to one game has no use for. Gives a way to stop putting it off. */
  holdSocket(): Stop;
}

export function createSession(
  scope: Scope,
  api: Api,
  identity: Identity,
  first: Session,
): SessionKeeper {
  const session = createState(first);
  const account = createState<AccountView | null>(null);
  const timer = createTimer(scope);
  /** For each request on its way, the changes that have overtaken its answer. */
  const overtaking = new Set<HomeMessage[]>();
  // An answer to an earlier request would undo a change on the screen, so only the last counts.
  let [homeRequests, accountRequests] = [0, 0];
  let finished = 10;
  let [confirmedOnce, held, following] = [false, false, false];
  let prunedAt = 0;
  const squareLanguage = followLanguage(scope, api, refresh);

  const socket = createSocket(scope, {
    greeted: false,
    path: () => "/api/me/live",
    onLive: (live) => live && refresh(),
    onGone: refresh,
    onSignedOut: refresh,
    onText(text) {
      const change: HomeMessage = JSON.parse(text);
      for (const changes of overtaking) changes.push(change);
      const now = session.latest();
      if (now.phase === "known") show({ ...now, home: changed(now.home, change) });
    },
  });

  function show(next: Session, signedUp = false): void {
    const confirmed = next.phase === "newcomer" || (next.phase === "known" && !next.stale);
    if (confirmed && !scope.ended()) identity.confirm(next, signedUp);
    if (scope.ended()) return;
    session.set(next);
    const home = homeIn(next);
    if (!home || !confirmed) return;
    void scope.homes.update(home.player.id, () => home);
    if (home.languageSetting) void squareLanguage(home.languageSetting);
    confirmedOnce = true;
    follow();
  }

  function follow(): void {
    if (following || held || !confirmedOnce) return;
    following = true;
    socket.connect();
    scope.on("wake", socket.check);
  }

  function release(): void {
    held = false;
    follow();
  }

  function isSettled(): boolean {
    return ["known", "newcomer"].includes(session.latest().phase);
  }

  async function showSaved(): Promise<void> {
    const owner = identity.owner();
    const home = owner && !isSettled() && (await savedHome(scope, owner));
    if (home && !isSettled()) show({ phase: "known", home, stale: true });
  }

  async function fetchHome(request: HomeRequest): Promise<Result<Home>> {
    const changes: HomeMessage[] = [];
    overtaking.add(changes);
    const result = await request(finished);
    overtaking.delete(changes);
    return result.ok ? ok(changes.reduce(changed, result.value)) : result;
  }

  async function refresh(): Promise<void> {
    const request = ++homeRequests;
    const result = await fetchHome(api.getHome);
    if (request !== homeRequests) return;
    if (result.ok || result.code === NOT_SIGNED_IN) {
      timer.clear();
      show(result.ok ? { phase: "known", home: result.value } : { phase: "newcomer" });
      if (scope.ended() || scope.now() - prunedAt < PRUNE_EVERY_MS) return;
      prunedAt = scope.now();
      void prune(scope, homeIn(session.latest()));
      return;
    }
    timer.retry(refresh);
    await showSaved();
    const home = homeIn(session.latest());
    if (request !== homeRequests) return;
    if (home) show({ phase: "known", home, stale: true });
    else if (!isSettled()) show({ phase: "failed", message: result.message });
  }

  async function changeHome(request: HomeRequest): Promise<Result<Home>> {
    const result = await fetchHome(request);
    if (!result.ok) return result;
    homeRequests++;
    show({ phase: "known", home: result.value });
    return result;
  }

  scope.after(SLOW_MS, showSaved);
  return {
    session: session.read,
    home: () => homeIn(session.read()),
    player: () => homeIn(session.read())?.player ?? null,
    refresh,
    // A 401 may answer a request from before a sign-in, so only the list's own is believed.
    onUnknown: () => overtaking.size === 0 && identity.owner() !== null && void refresh(),
    holdSocket() {
      held = true;
      scope.after(SHORT_VISIT_MS, release);
      return release;
    },
    async signUp(name) {
      const result = await api.postName(name);
      if (!result.ok) return result;
      homeRequests++;
      const home = { player: result.value.player, games: [], moreFinished: false, rest: NO_REST };
      show({ phase: "known", home }, true);
      return result;
    },
    changeHome,
    fetchFinished(count) {
      finished = Math.max(finished, count);
      return changeHome(api.getHome);
    },
    account: account.read,
    async refreshAccount() {
      const request = ++accountRequests;
      const result = await api.getAccount();
      if (!result.ok || request !== accountRequests) return result;
      account.set(result.value);
      return result;
    },
    async changeAccount(request) {
      const result = await request();
      if (!result.ok) return result;
      accountRequests++;
      account.set(result.value);
      return result;
    },
  };
}
