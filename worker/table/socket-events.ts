import { LIMITS } from "../../shared/limits.ts";
import { parseJson } from "../../shared/protocol/parse.ts";
import { ClientMessageSchema } from "../../shared/protocol/socket.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import { INTERNAL, NOT_SIGNED_IN } from "../http/refusals.ts";
import { logFailure } from "../log.ts";
import { close } from "../sockets.ts";
import { tell } from "./audience.ts";
import type { Keeper } from "./keeper.ts";

const TOO_LARGE = refuse(
  "too-large",
  `Send JSON text of at most ${LIMITS.socketMessageLength} characters.`,
);

export function receive(keeper: Keeper, socket: WebSocket, data: string | ArrayBuffer): void {
  const fits = typeof data === "string" && data.length <= LIMITS.socketMessageLength;
  const parsed = fits ? parseJson(ClientMessageSchema, data) : TOO_LARGE;
  if (!parsed.ok) return turnDown(socket, null, parsed);
  const message = parsed.value;
  const flood = keeper.throttle.spend(socket, "messages");
  if (flood) return turnDown(socket, message.type === "move" ? message.id : null, flood);
  if (message.type === "seen") {
    return keeper.audience.noteSeen(socket, Math.min(message.rev, keeper.table?.rev ?? 0));
  }
  const caller = keeper.audience.callerOn(socket);
  if (!caller) return turnDown(socket, message.id, NOT_SIGNED_IN);
  try {
    const refusal = keeper.move(caller.player, message, { socket, id: message.id });
    if (refusal) turnDown(socket, message.id, refusal);
  } catch (error) {
    // A socket's message passes no route, and so misses the app's error boundary.
    logFailure("move-failed", error);
    turnDown(socket, message.id, INTERNAL);
  }
}

/** Saves what the page acknowledged, which would go with its socket, and sends what was waiting on it. */
export function hangUp({ store, audience, alarm }: Keeper, socket: WebSocket, code: number): void {
  if (store.table) store.save({ table: audience.withoutSeenNotices(store.table), moves: [] });
  audience.dismiss(socket);
  close(socket, code);
  alarm.arm();
}

function turnDown(socket: WebSocket, id: string | null, { code, message }: Refusal): void {
  tell(socket, { type: "refused", id, error: { code, message } });
}
