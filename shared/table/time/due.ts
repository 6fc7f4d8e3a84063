import { LIMITS } from "../../limits.ts";
import { DAY } from "../../time.ts";
import { timeOut } from "../people/absence.ts";
import { moveOneBot } from "../play/bots.ts";
import { deadlineOf } from "./clock.ts";
import { closeTable } from "../lobby/leaving.ts";
import { notify } from "../notices/outbox.ts";
import { followOrders } from "../play/plans.ts";
import type { Draft } from "../draft.ts";
import { amendTurn, personIn, statusOf, type TableState } from "../state.ts";
import { endPlay } from "../play/turns.ts";

/** When the table next has something to do by itself, or `Infinity`. */
export function nextDue(table: TableState): number {
  const { play } = table;
  if (table.closed) return Infinity;
  if (!play) return table.changedAt + LIMITS.lobbyDays * DAY;
  const times = play.turns.flatMap((turn) => [turn.clock?.remindAt, deadlineOf(table, turn)]);
  return Math.min(
    abandonedAt(table),
    ...[play.botsAt, play.ordersAt, ...times].map((time) => time ?? Infinity),
  );
}

function abandonedAt(table: TableState): number {
  return statusOf(table) === "playing" ? table.changedAt + LIMITS.idleGameDays * DAY : Infinity;
}

/** Does what is due. It reads only stored state and the time, so running it twice is harmless. */
export function settle(draft: Draft): void {
  const { table, now } = draft;
  const { play } = table;
  const isDue = (time: number | null): boolean => time !== null && time <= now;
  if (!isDue(nextDue(table))) return;
  if (!play) return closeTable(draft);
  if (isDue(abandonedAt(table))) return endPlay(draft, play, { reason: "abandoned" });
  for (const turn of play.turns) {
    const { seat, clock } = turn;
    const person = personIn(table, seat);
    if (person && isDue(deadlineOf(table, turn))) {
      timeOut(draft, play, { seat, person });
    } else if (clock && isDue(clock.remindAt)) {
      amendTurn(table, seat, { clock: { ...clock, remindAt: null } });
      notify(draft, seat, { kind: "reminder", turn: turn.from });
    }
  }
  const ordered = isDue(play.ordersAt) && followOrders(draft, play);
  if (!ordered && isDue(play.botsAt)) moveOneBot(draft, play);
}
