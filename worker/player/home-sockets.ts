import { SIGNED_OUT, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import type { HomeMessage } from "../../shared/protocol/socket.ts";
import { answerPings, close, oldestBeyond, openSocket, send } from "../sockets.ts";
import type { Account } from "./account.ts";
import { deviceIn } from "./devices.ts";

export function openHomeSocket(ctx: DurableObjectState, device: string): Response {
  answerPings(ctx);
  for (const older of oldestBeyond(ctx, ctx.getWebSockets())) close(older, TOO_MANY_SOCKETS);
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
