import { LIMITS } from "../../shared/limits.ts";
import { parseJson } from "../../shared/protocol/parse.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Advice } from "../../shared/protocol/snapshot.ts";
import { ClientMessageSchema } from "../../shared/protocol/socket.ts";
import { refuse, type Refusal } from "../../shared/refusal.ts";
import { mailAwaitsLook } from "../../shared/table/notifications/outbox.ts";
import { adviceFor } from "../../shared/table/play/advice.ts";
import { isBotAccount, personOf } from "../../shared/table/state.ts";
import { playerOf, type Env } from "../env.ts";
import { isWithinRate } from "../http/rates.ts";
import { RATE_LIMITED, refusalFor } from "../http/refusals.ts";
import { logFailure } from "../log.ts";
import type { TableGate } from "./gate.ts";
import { tell, type Watcher } from "./sockets.ts";
import * as m from "../messages.ts";
import { answerIn } from "../language.ts";

const TOO_LARGE = refuse("too-large", () => m.largeMessage({ count: LIMITS.socketMessageLength }));

export async function receive(
  gate: TableGate,
  env: Env,
  socket: WebSocket,
  data: string | ArrayBuffer,
): Promise<void> {
  const watcher = gate.forServer(({ sockets }) => sockets.watcherOn(socket));
  const sendRefusal = (id: string | null, refusal: Refusal): void => {
    const { code, message } = answerIn(watcher.language, () => refusal);
    tell(socket, { type: "refused", id, error: { code, message } });
  };
  const fits = typeof data === "string" && data.length <= LIMITS.socketMessageLength;
  const parsed = fits ? parseJson(ClientMessageSchema, data) : TOO_LARGE;
  if (!parsed.ok) return sendRefusal(null, parsed);
  const message = parsed.value;
  const flood = gate.forServer(({ throttle }) => throttle.spend(socket, "messages"));
  if (flood) return sendRefusal(message.type === "move" ? message.id : null, flood);
  if (message.type === "seen") return noteSeen(gate, env, socket, message.rev);

  if (message.type === "advice") {
    const advice = await advise(gate, env, watcher).catch((error: unknown) =>
      logFailure("advice-failed", error),
    );
    return tell(socket, { type: "advice", n: message.n, advice: advice ?? null });
  }

  try {
    const refusal = await move(gate, env, socket, watcher, message);
    if (refusal) sendRefusal(message.id, refusal);
  } catch (error) {
    // A socket's message passes no route, and so misses the app's error boundary.
    logFailure("move-failed", error);
    sendRefusal(message.id, refusalFor(error));
  }
}

/** As by HTTP, it counts against a rate and is closed to bot accounts. */
async function advise(
  gate: TableGate,
  env: Env,
  { caller: claimed, language }: Watcher,
): Promise<Advice | null> {
  if (!claimed || !(await isWithinRate(env, "LOG_READS", `advice ${claimed.player}`))) return null;
  const advice = gate.forPlayer(claimed, language, ({ table, game, runner, caller }) =>
    isBotAccount(personOf(table, caller.player))
      ? refuse("bots-only-play", m.botsOnlyPlay)
      : adviceFor(table, { game, log: runner.store }, caller.player),
  );
  return advice.ok ? advice.value : null;
}

async function noteSeen(
  gate: TableGate,
  env: Env,
  socket: WebSocket,
  claimed: number,
): Promise<void> {
  await gate.forServer(({ sockets, table }) => {
    const { caller, seen } = sockets.watcherOn(socket);
    const rev = Math.min(claimed, table?.rev ?? 0);
    if (rev <= seen) return undefined;
    sockets.noteSeen(socket, rev);
    if (!table || !caller || !mailAwaitsLook(table, caller.player)) return undefined;
    // If this is lost, the player gets one mail more than they needed.
    return playerOf(env, caller.player)
      .looked(table.id, rev)
      .catch((error: unknown) => logFailure("look-not-noted", error));
  });
}

/** It counts against the same rate as an action sent by HTTP, at whatever table. */
async function move(
  gate: TableGate,
  env: Env,
  socket: WebSocket,
  { caller: claimed, language }: Watcher,
  request: MoveRequest,
): Promise<Refusal | void> {
  if (claimed && !(await isWithinRate(env, "ACTIONS", claimed.player))) return RATE_LIMITED;
  return gate.forPlayer(claimed, language, ({ runner, caller }) =>
    runner.move(caller.player, request, { socket, id: request.id }),
  );
}
