import { createSignal } from "solid-js";
import type { GameSummary, Home } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { isPassing } from "./http.ts";
import { getHome, postName } from "./me-api.ts";

export type Session =
  | { phase: "loading" }
  | { phase: "failed"; message: string }
  | { phase: "newcomer" }
  | { phase: "known"; home: Home };

const [session, setSession] = createSignal<Session>({ phase: "loading" });
/** The game on show knows whose move it is sooner than the list does. */
const [turnOnShow, setTurnOnShow] = createSignal<Pick<GameSummary, "id" | "yourMove"> | null>(null);
let latestRequest = 0;

export { session, setTurnOnShow };

export function home(): Home | null {
  const now = session();
  return now.phase === "known" ? now.home : null;
}

export function player(): Home["player"] | null {
  return home()?.player ?? null;
}

/** The ids of the games in which it is this player's move. */
export function gamesAwaiting(): string[] {
  const shown = turnOnShow();
  const others = home()?.games.filter((game) => game.id !== shown?.id) ?? [];
  return [...others, ...(shown ? [shown] : [])].filter((game) => game.yourMove).map(({ id }) => id);
}

export async function refreshSession(): Promise<void> {
  const request = ++latestRequest;
  const result = await getHome();
  if (request !== latestRequest) return;
  setSession((before): Session => {
    if (result.ok) return { phase: "known", home: result.value };
    if (!isPassing(result)) return { phase: "newcomer" };
    const settled = before.phase === "known" || before.phase === "newcomer";
    return settled ? before : { phase: "failed", message: result.message };
  });
}

export async function signUp(name: string): Promise<Result<unknown>> {
  const result = await postName(name);
  if (result.ok) {
    // A request sent before the cookie was set would call this player a newcomer again.
    latestRequest++;
    setSession({ phase: "known", home: { player: result.value.player, games: [] } });
  }
  return result;
}
