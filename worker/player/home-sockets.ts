import { SIGNED_OUT, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { answerPings, close, oldestBeyond, openSocket, send } from "../sockets.ts";
import type { Account } from "./account.ts";
import { deviceIn } from "./devices.ts";
import { answerIn } from "../language.ts";
import { shownSummary } from "../../shared/table/views/summary.ts";
import type { GameSummary } from "../../shared/protocol/snapshot.ts";

/** Attached to a socket, and so outlasts hibernation. */
interface Listener {
  readonly device: string;
  readonly language: string;
}

/** The socket begins with the rows in `waiting`. */
export function openHomeSocket(
  ctx: DurableObjectState,
  listener: Listener,
  waiting: readonly GameSummary[],
): Response {
  answerPings(ctx);
  for (const older of oldestBeyond(ctx, ctx.getWebSockets())) close(older, TOO_MANY_SOCKETS);
  const { socket, response } = openSocket(ctx);
  socket.serializeAttachment(listener);
  for (const summary of waiting) tell(socket, summary.id, summary);
  return response;
}

export function tellHomeSockets(
  ctx: DurableObjectState,
  id: string,
  stored: GameSummary | null,
): void {
  for (const socket of ctx.getWebSockets()) tell(socket, id, stored);
}

function tell(socket: WebSocket, id: string, stored: GameSummary | null): void {
  const { language }: Listener = socket.deserializeAttachment();
  const summary = stored && answerIn(language, () => shownSummary(stored));
  send(socket, JSON.stringify({ type: "game", id, summary } satisfies HomeMessage));
}

export function closeSignedOutSockets(ctx: DurableObjectState, account: Account | null): void {
  for (const socket of ctx.getWebSockets()) {
    const { device }: Listener = socket.deserializeAttachment();
    if (!deviceIn(account, device)) close(socket, SIGNED_OUT);
  }
}
