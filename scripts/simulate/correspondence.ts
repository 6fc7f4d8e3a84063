import type { Game, Seat } from "../../shared/game.ts";
import { seededRandom, type Random } from "../../shared/random.ts";
import { logOf } from "../../shared/table/draft.ts";
import { comeBack } from "../../shared/table/people/absence.ts";
import { adviceFor } from "../../shared/table/play/advice.ts";
import { savePlan } from "../../shared/table/play/plans.ts";
import { submitMove } from "../../shared/table/play/moves.ts";
import { personIn, statusOf } from "../../shared/table/state.ts";
import { DAY, HOUR, SECOND } from "../../shared/time.ts";
import { VirtualTable } from "./virtual-table.ts";

const LOOKS_A_DAY = 3;
const [RISING, BEDTIME] = [8 * HOUR, 23 * HOUR];
const REST = { zone: "UTC", sleep: { from: "23:00", to: "08:00" }, holiday: null };
/** Those who vanish do so within this many days, while nearly every game is still going. */
const VANISHING_DAYS = 4;
const GIVE_UP_DAYS = 365;

export interface Scenario {
  readonly game: Game;
  readonly seats: number;
  /** The chance that a visit ends with the one tap that accepts the suggested plan. */
  readonly planning: number;
  /** Each player's chance of vanishing for good. */
  readonly vanishing: number;
}

export interface Outcome {
  /** `null` if the game never finished. */
  readonly days: number | null;
  readonly someoneStayed: boolean;
}

/** Plays one game at the default pace, between people who look in three times a day. */
export function playByCorrespondence(
  { game, seats, planning, vanishing }: Scenario,
  seed: number,
): Outcome {
  // Habits have a generator of their own, so that runs with and without plans share their days.
  const [habits, random] = [seededRandom(2 * seed), seededRandom(2 * seed + 1)];
  const whims = seededRandom(-1 - seed);
  const start = 12 * HOUR;
  const request = { game: game.id, seats, secondsPerMove: (3 * DAY) / SECOND, autoStart: true };
  const virtual = new VirtualTable(game, request, REST, random, start);
  const goneAt = Array.from({ length: seats }, () =>
    habits.fraction() < vanishing ? start + habits.below(VANISHING_DAYS * DAY) : Infinity,
  );
  const someoneStayed = goneAt.includes(Infinity);
  for (let day = 0; day < GIVE_UP_DAYS; day++) {
    for (const { seat, at } of looksOn(day, seats, habits)) {
      if (at < start) continue;
      virtual.advanceTo(at);
      if (at < goneAt[seat]) {
        lookIn(virtual, seat, random);
        if (whims.fraction() < planning) acceptSuggestion(virtual, seat);
      }
      if (!isPlaying(virtual))
        return { days: (virtual.table.changedAt - start) / DAY, someoneStayed };
    }
  }
  return { days: null, someoneStayed };
}

function looksOn(day: number, seats: number, habits: Random): { seat: Seat; at: number }[] {
  return Array.from({ length: seats * LOOKS_A_DAY }, (_, index) => ({
    seat: index % seats,
    at: day * DAY + RISING + habits.below(BEDTIME - RISING),
  })).toSorted((a, b) => a.at - b.at);
}

function isPlaying({ table }: VirtualTable): boolean {
  return statusOf(table) === "playing";
}

/** The player makes every move that they can. */
function lookIn(virtual: VirtualTable, seat: Seat, random: Random): void {
  const { game } = virtual;
  const player = String(seat);
  if (isPlaying(virtual) && personIn(virtual.table, seat)?.presence === "absent")
    virtual.run((draft) => comeBack(draft, player));
  while (isPlaying(virtual)) {
    const move = game.bot("medium", virtual.sight(seat), random);
    if (!move) break;
    const seen = virtual.moves.length;
    virtual.run((draft) =>
      submitMove(draft, player, { id: String(seen), seen, move: game.print(move) }),
    );
  }
}

/** The plan is the one that the screens fetch. A visit without this leaves the saved plan as it is. */
function acceptSuggestion(virtual: VirtualTable, seat: Seat): void {
  const { game, table, moves } = virtual;
  const player = String(seat);
  const advice = adviceFor(table, { game, log: logOf(moves) }, player);
  const plan = advice.ok ? advice.value.suggestion : null;
  if (plan) virtual.run((draft) => savePlan(draft, player, plan, { offTurn: true }));
}
