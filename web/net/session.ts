import { createSignal } from "solid-js";
import { LIMITS } from "../../shared/limits.ts";
import type { GameSummary, Home } from "../../shared/protocol/snapshot.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { byUrgency, needsYou } from "../../shared/urgency.ts";
import { NOT_SIGNED_IN, onSignedOut } from "./http.ts";
import { dropUnlistedTables, keepHome, lastHome, SLOW_MS } from "./last-seen.ts";
import { getHome, postName } from "./me-api.ts";
import { disown, onOwnerChange, owner, setOwner } from "./owner.ts";
import { createRetry } from "./retry.ts";

export type Session =
  | { phase: "loading" }
  | { phase: "failed"; message: string }
  | { phase: "newcomer" }
  | { phase: "known"; home: Home; stale?: true };

const NO_REST: Home["rest"] = {
  zone: "UTC",
  sleep: null,
  holidayUntil: null,
  holidayDaysLeft: LIMITS.holidayDaysAYear,
};

const FINISHED_AT_FIRST = 10;

/** A request that answers with the home list, and in it this many finished games. */
export type HomeRequest = (finished: number) => Promise<Result<Home>>;

/** A signal reads stale until the next flush, and two changes can come before it. */
let latest: Session = { phase: "loading" };
const [session, setSession] = createSignal<Session>(latest);
const retry = createRetry(refreshSession);
/** The game on show knows whose move it is sooner than the list does. */
const [turnOnShow, setTurnOnShow] = createSignal<Pick<GameSummary, "id" | "yourMove"> | null>(null);
/** The tables for which this device holds a move that the server has not answered. */
const [unsent, setUnsent] = createSignal<readonly string[]>([]);
let latestRequest = 0;
let finishedWanted = FINISHED_AT_FIRST;
/** For each request on its way, the changes that have overtaken its answer. */
const overtaking = new Set<HomeMessage[]>();

export { session, setTurnOnShow, setUnsent, unsent };

export function home(): Home | null {
  const now = session();
  return now.phase === "known" ? now.home : null;
}

export function player(): Home["player"] | null {
  return home()?.player ?? null;
}

/** Whether the home list is the one kept on this device, which the server has not confirmed. */
export function sessionIsStale(): boolean {
  const now = session();
  return now.phase === "known" && now.stale === true;
}

export function sessionFailure(): string | null {
  const now = session();
  return now.phase === "failed" ? now.message : null;
}

/** The ids of the games that cannot go on without this player, the most urgent first. */
export function gamesAwaiting(): string[] {
  const shown = turnOnShow();
  const turns = new Map(home()?.games.map((game) => [game.id, needsYou(game)]));
  for (const id of unsent()) if (turns.has(id)) turns.set(id, false);
  if (shown) turns.set(shown.id, shown.yourMove);
  return [...turns].filter(([, needed]) => needed).map(([id]) => id);
}

function changed(before: Home, { id, summary }: HomeMessage): Home {
  const others = before.games.filter((game) => game.id !== id);
  return { ...before, games: summary ? [...others, summary].toSorted(byUrgency) : others };
}

export function noteChange(change: HomeMessage): void {
  for (const changes of overtaking) changes.push(change);
  if (latest.phase === "known") show({ ...latest, home: changed(latest.home, change) });
}

function show(next: Session): void {
  latest = next;
  setSession(next);
  if (next.phase === "newcomer") setOwner(null);
  if (next.phase !== "known" || next.stale) return;
  setOwner(next.home.player.id);
  keepHome(next.home);
}

async function showLastSeen(): Promise<void> {
  const id = owner();
  const kept = id && (await lastHome(id));
  if (kept && id === owner() && !isSettled()) show({ phase: "known", home: kept, stale: true });
}

function isSettled(): boolean {
  return latest.phase === "known" || latest.phase === "newcomer";
}

async function fetchHome(request: HomeRequest): Promise<Result<Home>> {
  const changes: HomeMessage[] = [];
  overtaking.add(changes);
  const result = await request(finishedWanted);
  overtaking.delete(changes);
  return result.ok ? ok(changes.reduce(changed, result.value)) : result;
}

/** A request sent before this change would undo it on the screen, so its answer is dropped. */
function adopt(known: Home): void {
  latestRequest++;
  show({ phase: "known", home: known });
}

export async function refreshSession(): Promise<void> {
  const request = ++latestRequest;
  const result = await fetchHome(getHome);
  if (request !== latestRequest) return;
  retry.reset();
  if (result.ok) return show({ phase: "known", home: result.value });
  if (result.code === NOT_SIGNED_IN) return show({ phase: "newcomer" });
  retry.later();
  if (latest.phase === "known") return show({ ...latest, stale: true });
  await showLastSeen();
  if (!isSettled()) show({ phase: "failed", message: result.message });
}

/** Finds out who is on this device, and notices from then on when that changes. */
export function startSession(): void {
  // A 401 may answer a request from before a sign-in, so only the list's own is believed.
  onSignedOut(() => overtaking.size === 0 && owner() !== null && void refreshSession());
  onOwnerChange(() => {
    if (owner() === null && latest.phase === "known") show({ phase: "loading" });
    void refreshSession();
  });
  setTimeout(showLastSeen, SLOW_MS);
  void refreshSession().then(() => latest.phase === "known" && dropUnlistedTables(latest.home));
}

/** Shows the home that a change of settings answers with, and passes its result on. */
export async function followChange(request: HomeRequest): Promise<Result<Home>> {
  const result = await fetchHome(request);
  if (result.ok) adopt(result.value);
  return result;
}

/** From now on, the list holds this many of the finished games. */
export function fetchFinished(count: number): Promise<Result<Home>> {
  finishedWanted = Math.max(finishedWanted, count);
  return followChange(getHome);
}

export async function signUp(name: string): Promise<Result<unknown>> {
  const result = await postName(name);
  if (result.ok)
    adopt({ player: result.value.player, games: [], moreFinished: false, rest: NO_REST });
  return result;
}

/** To be called after signing in, signing out or deleting the account. */
export async function switchPlayer(): Promise<void> {
  latestRequest++;
  finishedWanted = FINISHED_AT_FIRST;
  show({ phase: "loading" });
  await disown();
  await refreshSession();
}
