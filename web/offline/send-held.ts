import type { ErrorBody, Snapshot } from "../../shared/protocol/snapshot.ts";
import { HANDOVER_MS, type HeldMove, keptMoves, replaceMove, SEAT_LOST } from "./outbox.ts";

const PATIENCE_MS = 15_000;

/** Sends the outbox, but for the moves that `isAttended`. Says whether every move was answered. */
export async function sendHeldMoves(isAttended: (move: HeldMove) => boolean): Promise<boolean> {
  const held = (await keptMoves()).filter((move) => move.phase === "held");
  const sendings = await Promise.allSettled(held.filter((move) => !isAttended(move)).map(send));
  return sendings.every(({ status }) => status === "fulfilled");
}

async function send(move: HeldMove): Promise<void> {
  const { id, table } = move;
  const reason = await refusalOf(move);
  await replaceMove(move, reason ? { phase: "lost", id, table, reason, told: false } : null);
}

async function refusalOf(move: HeldMove): Promise<string | null> {
  const { table, seat, request, seatDueBy = Date.now() + HANDOVER_MS } = move;
  // The cookie may be another player's by now, and they may sit at the same table.
  const seen = await ask(`/api/games/${table}`);
  if ("error" in seen) return seen.error.message;
  if (seen.you === null && Date.now() < seatDueBy) {
    await replaceMove(move, { ...move, seatDueBy });
    throw new Error("The seat may be on its way.");
  }
  if (seen.you !== seat) return SEAT_LOST;
  const answer = await ask(`/api/games/${table}/moves`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  return "error" in answer ? answer.error.message : null;
}

/** Throws if the same request may well succeed later. */
async function ask(path: string, init?: RequestInit): Promise<Snapshot | ErrorBody> {
  const reply = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (reply.status === 429 || reply.status >= 500) throw new Error(`Answered ${reply.status}.`);
  return reply.json();
}
