import type { Context } from "hono";
import { LIMITS } from "../shared/limits.ts";
import { refuse } from "../shared/refusal.ts";
import type { Bound } from "./env.ts";
import { Refused } from "./http/refusals.ts";
import type { Caller } from "./identity/token.ts";
import * as m from "./messages.ts";

/** Codes that report a lost connection. Sending one back throws. */
const UNSENDABLE_CODES = [1005, 1006];

/** Lets the runtime answer pings without waking the object. */
export function answerPings(ctx: DurableObjectState): void {
  ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
}

/** Opens a hibernating socket, and gives its server end with the response that hands it over. */
export function openSocket(ctx: DurableObjectState): { socket: WebSocket; response: Response } {
  const { 0: client, 1: socket } = new WebSocketPair();
  const latest = Math.max(0, ...ctx.getWebSockets().map((open) => numberOf(ctx, open)));
  ctx.acceptWebSocket(socket, [String(latest + 1)]);
  return { socket, response: new Response(null, { status: 101, webSocket: client }) };
}

/** The runtime promises no order for its sockets, so each is tagged with its place in line. */
function numberOf(ctx: DurableObjectState, socket: WebSocket): number {
  return Number(ctx.getTags(socket).at(0) ?? 0);
}

/** Those of a player's sockets that must go, oldest first, to make room for one more. */
export function oldestBeyond(ctx: DurableObjectState, own: readonly WebSocket[]): WebSocket[] {
  return own
    .filter(({ readyState }) => readyState === WebSocket.OPEN)
    .toSorted((a, b) => numberOf(ctx, a) - numberOf(ctx, b))
    .slice(0, 1 - LIMITS.socketsAPlayer);
}

export function send(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // The other end has gone. It gets a whole snapshot when it comes back.
  }
}

export function close(socket: WebSocket, code: number, reason = ""): void {
  try {
    socket.close(UNSENDABLE_CODES.includes(code) ? 1000 : code, reason);
  } catch {
    // It is closed already.
  }
}

/** What the Worker has established about a socket, for the object that takes it over. */
export interface Handover {
  readonly caller: Caller | null;
  readonly language?: string;
  readonly since?: number;
  readonly shown?: number;
}

/** A socket cannot cross RPC, so it goes by `fetch`, in a request that holds nothing of the client's. */
export function handOver(
  c: Context<Bound>,
  object: Pick<Fetcher, "fetch">,
  handover: Handover,
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    throw new Refused(refuse("malformed", m.notASocket));
  }
  const headers = { Upgrade: "websocket", Handover: JSON.stringify(handover) };
  return object.fetch("https://object/", { headers });
}

export function readHandover(request: Request): Handover {
  return JSON.parse(request.headers.get("Handover") ?? "");
}
