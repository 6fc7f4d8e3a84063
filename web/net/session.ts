import { createSignal } from "solid-js";
import { LIMITS } from "../../shared/limits.ts";
import type { GameSummary, Home } from "../../shared/protocol/snapshot.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { byUrgency } from "../../shared/urgency.ts";
import { isPassing } from "./http.ts";
import { getHome, postName } from "./me-api.ts";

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

const [session, setSession] = createSignal<Session>({ phase: "loading" });
/** The game on show knows whose move it is sooner than the list does. */
const [turnOnShow, setTurnOnShow] = createSignal<Pick<GameSummary, "id" | "yourMove"> | null>(null);
let latestRequest = 0;
/** For each request on its way, the changes that have overtaken its answer. */
const overtaking = new Set<HomeMessage[]>();

export { session, setTurnOnShow };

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

/** The ids of the games in which it is this player's move, the most urgent first. */
export function gamesAwaiting(): string[] {
  const shown = turnOnShow();
  const turns = new Map(home()?.games.map(({ id, yourMove }) => [id, yourMove]));
  if (shown) turns.set(shown.id, shown.yourMove);
  return [...turns].filter(([, yourMove]) => yourMove).map(([id]) => id);
}

function changed(before: Home, { id, summary }: HomeMessage): Home {
  const others = before.games.filter((game) => game.id !== id);
  return { ...before, games: summary ? [...others, summary].toSorted(byUrgency) : others };
}

export function noteChange(change: HomeMessage): void {
  for (const changes of overtaking) changes.push(change);
  setSession((before) =>
    before.phase === "known" ? { phase: "known", home: changed(before.home, change) } : before,
  );
}

async function fetchHome(request: () => Promise<Result<Home>>): Promise<Result<Home>> {
  const changes: HomeMessage[] = [];
  overtaking.add(changes);
  const result = await request();
  overtaking.delete(changes);
  return result.ok ? ok(changes.reduce(changed, result.value)) : result;
}

/** A request sent before this change would undo it on the screen, so its answer is dropped. */
function adopt(known: Home): void {
  latestRequest++;
  setSession({ phase: "known", home: known });
}

export async function refreshSession(): Promise<void> {
  const request = ++latestRequest;
  const result = await fetchHome(getHome);
  if (request !== latestRequest) return;
  setSession((before): Session => {
    if (result.ok) return { phase: "known", home: result.value };
    if (!isPassing(result)) return { phase: "newcomer" };
    const settled = before.phase === "known" || before.phase === "newcomer";
    return settled ? before : { phase: "failed", message: result.message };
  });
}

/** Shows the home that a change of settings answers with, and passes its result on. */
export async function followChange(request: () => Promise<Result<Home>>): Promise<Result<Home>> {
  const result = await fetchHome(request);
  if (result.ok) adopt(result.value);
  return result;
}

export async function signUp(name: string): Promise<Result<unknown>> {
  const result = await postName(name);
  if (result.ok) adopt({ player: result.value.player, games: [], rest: NO_REST });
  return result;
}

/** To be called after signing in, signing out or deleting the account. */
export async function switchPlayer(): Promise<void> {
  await refreshSession();
}
