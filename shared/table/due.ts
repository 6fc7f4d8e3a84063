import { LIMITS } from "../limits.ts";
import { DAY } from "../time.ts";
import { timeOut } from "./absence.ts";
import { moveOneBot } from "./bots.ts";
import { deadlineOf } from "./clock.ts";
import { closeTable } from "./leaving.ts";
import { notify } from "./outbox.ts";
import { followOrders } from "./plans.ts";
import type { Sitting } from "./sitting.ts";
import { amendTurn, personIn, statusOf, type Table } from "./table.ts";
import { endPlay } from "./turns.ts";

/** When the table next has something to do by itself, or `Infinity`. */
export function nextDue(table: Table): number {
  const { play } = table;
  if (table.closed) return Infinity;
  if (!play) return table.changedAt + LIMITS.lobbyDays * DAY;
  const times = play.turns.flatMap((turn) => [turn.clock?.remindAt, deadlineOf(table, turn)]);
  return Math.min(
    abandonedAt(table),
    ...[play.botsAt, play.ordersAt, ...times].map((time) => time ?? Infinity),
  );
}

function abandonedAt(table: Table): number {
  return statusOf(table) === "playing" ? table.changedAt + LIMITS.idleGameDays * DAY : Infinity;
}

/** Does what is due. It reads only stored state and the time, so running it twice is harmless. */
export function settle(sitting: Sitting): void {
  const { table, now } = sitting;
  const { play } = table;
  const isDue = (time: number | null): boolean => time !== null && time <= now;
  if (!isDue(nextDue(table))) return;
  if (!play) return closeTable(sitting);
  if (isDue(abandonedAt(table))) return endPlay(sitting, play, { reason: "abandoned" });
  for (const turn of play.turns) {
    const { seat, clock } = turn;
    const person = personIn(table, seat);
    if (person && isDue(deadlineOf(table, turn))) {
      timeOut(sitting, play, { seat, person });
    } else if (clock && isDue(clock.remindAt)) {
      amendTurn(table, seat, { clock: { ...clock, remindAt: null } });
      notify(sitting, seat, { kind: "reminder", turn: turn.from });
    }
  }
  const ordered = isDue(play.ordersAt) && followOrders(sitting, play);
  if (!ordered && isDue(play.botsAt)) moveOneBot(sitting, play);
}
