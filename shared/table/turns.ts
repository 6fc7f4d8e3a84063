import { USUAL_LEVEL, type BotLevel, type Seat } from "../game.ts";
import type { Ending } from "../record/ending.ts";
import { clockFor } from "./clock.ts";
import { notify, notifyAll } from "./outbox.ts";
import type { Sitting } from "./sitting.ts";
import { isShelved, peopleAt, turnOf, type Play, type Table } from "./table.ts";

/** How the last move leaves its mover. */
export interface Mover {
  readonly seat: Seat;
  /** They made the move themselves, and so know of any turn that it gives them. */
  readonly present: boolean;
  /** A bot is finishing a missed turn, which has further to go. */
  readonly stillMissed: boolean;
}

/** Opens a turn for each seat that is newly awaited. Another seat's move never restarts a clock. */
export function passTurns(sitting: Sitting, play: Play, mover?: Mover): void {
  const { table, game, now } = sitting;
  play.turns = game.waitingOn(play.state).map((seat) => {
    const own = seat === mover?.seat ? mover : undefined;
    const running = turnOf(table, seat);
    if (running && !own) return running;
    const missed = own?.stillMissed ?? false;
    const clock = missed ? null : clockFor(table, seat, now);
    if (clock && !own?.present) notify(sitting, seat, { kind: "turn", turn: play.moveCount });
    return { seat, from: play.moveCount, clock, missed, nudged: false };
  });
  if (play.turns.length === 0) endPlay(sitting, play, null);
  else callBots(sitting, play);
}

export function endPlay(sitting: Sitting, play: Play, ending: Ending | null): void {
  Object.assign(play, { turns: [], botsAt: null, ordersAt: null, ending });
  for (const { person } of peopleAt(sitting.table))
    Object.assign(person, { plan: null, planNote: null, offer: null });
  notifyAll(sitting, { kind: "end" });
}

export function callBots(sitting: Sitting, play: Play): void {
  play.botsAt = botsThatMayMove(sitting, play).length > 0 ? sitting.now + sitting.botPace : null;
}

/** The seats where a bot is awaited, after any where one may interject. It goes by public facts alone. */
export function botsThatMayMove(
  { table, game }: Sitting,
  play: Play,
): { seat: Seat; level: BotLevel }[] {
  const awaited = play.turns.map(({ seat }) => seat);
  if (awaited.length === 0 || isShelved(table)) return [];
  const others = game.allowsInterjections(table.options)
    ? [...table.seats.keys()].filter((seat) => !awaited.includes(seat))
    : [];
  return [...others, ...awaited].flatMap((seat) => {
    const level = botLevelIn(table, seat);
    return level ? [{ seat, level }] : [];
  });
}

function botLevelIn(table: Table, seat: Seat): BotLevel | null {
  const occupant = table.seats[seat];
  if (occupant.kind !== "person") return occupant.kind === "bot" ? occupant.level : null;
  return occupant.presence !== "here" || turnOf(table, seat)?.missed ? USUAL_LEVEL : null;
}
