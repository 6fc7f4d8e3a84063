import { LIMITS } from "../../shared/limits.ts";
import { SIGNED_OUT, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { answerPings, close, openSocket, send } from "../sockets.ts";
import type { Account } from "./account.ts";
import { deviceIn } from "./devices.ts";

export function openHomeSocket(ctx: DurableObjectState, device: string): Response {
  answerPings(ctx);
  const open = ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  for (const older of open.slice(LIMITS.socketsAPlayer - 1)) close(older, TOO_MANY_SOCKETS);
  const { socket, response } = openSocket(ctx);
  socket.serializeAttachment(device);
  return response;
}

export function tellHomeSockets(ctx: DurableObjectState, message: HomeMessage): void {
  for (const socket of ctx.getWebSockets()) send(socket, JSON.stringify(message));
}

export function closeSignedOutSockets(ctx: DurableObjectState, account: Account | null): void {
  for (const socket of ctx.getWebSockets()) {
    if (!deviceIn(account, socket.deserializeAttachment())) close(socket, SIGNED_OUT);
  }
}
