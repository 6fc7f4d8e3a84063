import { sideOf } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import type { MoreTime } from "../../protocol/requests.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { DAY, MINUTE, SECOND } from "../../time.ts";
import type { Draft } from "../draft.ts";
import { notify } from "../notifications/outbox.ts";
import { hasMuted } from "../people/talk.ts";
import { PAUSED, playingAt } from "../play/moves.ts";
import { amendTurn, type TableState, type Turn, turnOf } from "../state.ts";
import { deadlineOf, retimed } from "../time/clock.ts";
import { afterWaking } from "../time/rest.ts";
import * as m from "./messages.ts";

export function isExtendable(table: TableState, turn: Turn | undefined): boolean {
  return deadlineOf(table, turn) !== null && (turn?.extensions ?? 0) < LIMITS.extensionsATurn;
}

/** Adds one move's time to an awaited opponent's clock, but at least a minute and at most a day. */
export function giveMoreTime(draft: Draft, by: string, { seat, from }: MoreTime): Refusal | void {
  const { table, game } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const { seat: giver, play } = playing.value;
  if (play.pause) return PAUSED;
  const turn = turnOf(table, seat);
  if (!turn?.clock || table.secondsPerMove === null) return refuse("not-awaited", m.noClockRunning);
  if (sideOf(game, seat) === sideOf(game, giver)) return refuse("not-opponent", m.notOpponent);
  const { clock, extensions = 0 } = turn;
  if (from !== undefined && from !== clock.endsAt) return refuse("changed", m.deadlineChanged);
  if (!isExtendable(table, turn)) return refuse("no-more-time", m.noMoreTime);

  const extra = Math.min(DAY, Math.max(MINUTE, table.secondsPerMove * SECOND));
  amendTurn(table, seat, {
    clock: retimed(clock, (time) => afterWaking(clock.rest, time, extra)),
    extensions: extensions + 1,
  });
  if (!hasMuted(draft, seat, by))
    notify(draft, seat, { kind: "more-time", turn: turn.from, from: giver });
}
