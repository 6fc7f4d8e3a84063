import {
  emptyOutbox,
  HANDOVER_MS,
  keepMove,
  type KeptMove,
  keptMoves,
  replaceMove,
  SYNC_TAG,
} from "../offline/outbox.ts";
import { toast } from "../ui/toast.tsx";
import { createRetry } from "./retry.ts";

/** A guest who is merged into an account is signed out a moment before being signed in. */
const SIGN_IN_MS = 10_000;

/** The tables whose own page sends their move. */
const attended = new Set<string>();
const retry = createRetry(sendOutbox);
let setAside: Promise<KeptMove[]> = Promise.resolve([]);
let discarding: number | undefined;

/** Leaves a table's move to its page. Returns a function that takes it back. */
export function attend(table: string): () => void {
  attended.add(table);
  return () => {
    attended.delete(table);
    void sendOutbox();
  };
}

function isAttended(move: KeptMove): boolean {
  return move.phase === "held" && !move.seatDueBy && attended.has(move.table);
}

/** Sends the moves of games that are not on show, and tells of those that were refused. */
export async function sendOutbox(): Promise<void> {
  if ((await keptMoves()).every(isAttended)) return retry.reset();
  const sender = await import("../offline/send-held.ts").catch(() => null);
  await sender?.sendHeldMoves(isAttended);
  // Another run may overlap this one, so the outbox itself says whether any is left.
  if ((await keptMoves()).some((move) => move.phase === "held" && !isAttended(move))) retry.later();
  else retry.reset();
  if (document.visibilityState === "visible") await tellOfLostMoves();
}

async function tellOfLostMoves(): Promise<void> {
  const untold = (await keptMoves())
    .filter((move) => move.phase === "lost")
    .filter(({ told }) => !told);
  if (untold.length === 0) return;
  toast(
    untold.length === 1
      ? `A move that you made earlier was not played. ${untold[0].reason}`
      : `${untold.length} moves that you made earlier were not played. Open your games to see why.`,
  );
  await Promise.all(untold.map((move) => replaceMove(move, { ...move, told: true })));
}

/** Where there is Background Sync, the service worker sends the outbox even with no page open. */
export async function askForBackgroundSync(): Promise<void> {
  try {
    const worker: ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } } =
      await navigator.serviceWorker.ready;
    await worker.sync?.register(SYNC_TAG);
  } catch {
    // The next launch sends it.
  }
}

/** Takes unsent moves off the device. They are dropped, and the player told, unless someone signs in. */
export async function setMovesAside(): Promise<void> {
  setAside = Promise.all([setAside, emptyOutbox()]).then((moves) => moves.flat());
  clearTimeout(discarding);
  discarding = setTimeout(async () => {
    const dropped = await takeSetAside();
    if (dropped.length > 0) toast("You were signed out before your last move could be sent.");
  }, SIGN_IN_MS);
  await setAside;
}

/** Gives the moves set aside to the new player. Each is sent only if its seat has passed to them. */
export async function adoptMoves(): Promise<void> {
  const seatDueBy = Date.now() + HANDOVER_MS;
  await Promise.all(
    (await takeSetAside()).map((move) =>
      keepMove(move.phase === "held" ? { ...move, seatDueBy } : move),
    ),
  );
  await sendOutbox();
}

function takeSetAside(): Promise<KeptMove[]> {
  const moves = setAside;
  setAside = Promise.resolve([]);
  return moves;
}
