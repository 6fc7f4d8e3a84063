import type { Random } from "../../shared/random.ts";
import { logOf } from "../../shared/table/draft.ts";
import { comeBack } from "../../shared/table/people/absence.ts";
import { adviceFor } from "../../shared/table/play/advice.ts";
import { submitMove } from "../../shared/table/play/moves.ts";
import { savePlan } from "../../shared/table/play/plans.ts";
import { personIn, seatOf, statusOf } from "../../shared/table/state.ts";
import type { BotLevel } from "../../shared/game.ts";
import { DAY, HOUR } from "../../shared/time.ts";
import type { VirtualTable } from "./virtual-table.ts";

const [RISING, BEDTIME] = [8 * HOUR, 23 * HOUR];
export const REST = { zone: "UTC", sleep: { from: "23:00", to: "08:00" }, holiday: null };

/** When each of some people looks in on one day, in order of time. */
export function looksOn(
  day: number,
  people: number,
  habits: Random,
  looksEach = 3,
): { person: number; at: number }[] {
  return Array.from({ length: people * looksEach }, (_, index) => ({
    person: index % people,
    at: day * DAY + RISING + habits.below(BEDTIME - RISING),
  })).toSorted((a, b) => a.at - b.at);
}

export function isPlaying({ table }: VirtualTable): boolean {
  return statusOf(table) === "playing";
}

/** The player makes every move that they can, as a bot of their level would. */
export function lookIn(
  virtual: VirtualTable,
  player: string,
  random: Random,
  level: BotLevel = "medium",
): void {
  const { game } = virtual;
  const seat = seatOf(virtual.table, player);
  if (seat === null) return;
  if (isPlaying(virtual) && personIn(virtual.table, seat)?.presence === "absent")
    virtual.run((draft) => comeBack(draft, player));
  while (isPlaying(virtual)) {
    const move = game.bot(level, virtual.sight(seat), random);
    if (!move) break;
    const seen = virtual.moves.length;
    virtual.run((draft) =>
      submitMove(draft, player, { id: String(seen), seen, move: game.print(move) }),
    );
  }
}

/** The plan is the one that the screens fetch. A visit without this leaves the saved plan as it is. */
export function acceptSuggestion(virtual: VirtualTable, player: string): void {
  const { game, table, moves } = virtual;
  const advice = adviceFor(table, { game, log: logOf(moves) }, player);
  const plan = advice.ok ? advice.value.suggestion : null;
  if (plan) virtual.run((draft) => savePlan(draft, player, plan, { offTurn: true }));
}
