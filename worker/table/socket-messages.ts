import { LIMITS } from "../../shared/limits.ts";
import { parseJson } from "../../shared/protocol/parse.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import { ClientMessageSchema } from "../../shared/protocol/socket.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import { limitsAreOff, type Env } from "../env.ts";
import { INTERNAL, RATE_LIMITED } from "../http/refusals.ts";
import { logFailure } from "../log.ts";
import type { TableGate } from "./gate.ts";
import { tell } from "./sockets.ts";

const TOO_LARGE = refuse(
  "too-large",
  `Send JSON text of at most ${LIMITS.socketMessageLength} characters.`,
);

export async function receive(
  gate: TableGate,
  env: Env,
  socket: WebSocket,
  data: string | ArrayBuffer,
): Promise<void> {
  const fits = typeof data === "string" && data.length <= LIMITS.socketMessageLength;
  const parsed = fits ? parseJson(ClientMessageSchema, data) : TOO_LARGE;
  if (!parsed.ok) return turnDown(socket, null, parsed);
  const message = parsed.value;
  const flood = gate.forServer(({ throttle }) => throttle.spend(socket, "messages"));
  if (flood) return turnDown(socket, message.type === "move" ? message.id : null, flood);
  if (message.type === "seen") {
    return gate.forServer(({ sockets, table }) =>
      sockets.noteSeen(socket, Math.min(message.rev, table?.rev ?? 0)),
    );
  }

  try {
    const refusal = await move(gate, env, socket, message);
    if (refusal) turnDown(socket, message.id, refusal);
  } catch (error) {
    // A socket's message passes no route, and so misses the app's error boundary.
    logFailure("move-failed", error);
    turnDown(socket, message.id, INTERNAL);
  }
}

/** It counts against the same rate as an action sent by HTTP, at whatever table. */
async function move(
  gate: TableGate,
  env: Env,
  socket: WebSocket,
  request: MoveRequest,
): Promise<Refusal | void> {
  const claimed = gate.forServer(({ sockets }) => sockets.callerOn(socket));
  if (claimed && !limitsAreOff(env) && !(await env.ACTIONS.limit({ key: claimed.player })).success)
    return RATE_LIMITED;
  return gate.forPlayer(claimed, ({ runner, caller }) =>
    runner.move(caller.player, request, { socket, id: request.id }),
  );
}

function turnDown(socket: WebSocket, id: string | null, { code, message }: Refusal): void {
  tell(socket, { type: "refused", id, error: { code, message } });
}
