import { USUAL_LEVEL, type BotLevel, type Game, type Seat } from "../../game.ts";
import { outcomeOf, type Ending, type Outcome } from "../../outcome.ts";
import { dealRandom } from "../../proof/hashes.ts";
import type { Draft } from "../draft.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import {
  entropyAt,
  isBot,
  isShelved,
  peopleAt,
  turnOf,
  type Play,
  type TableState,
  NO_PLANNING,
} from "../state.ts";
import { bankTimeLeft, clockFor } from "../time/clock.ts";

/** Deals. The player whose doing it was is told only of their turn, which they may not stay to see. */
export function beginPlay(draft: Draft, by: string): void {
  const { table, game } = draft;
  const random = dealRandom(table.seed, entropyAt(table));
  const start = game.deal(table.seats.length, table.options, random);
  const state = game.begin(table.seats.length, table.options, start);
  if (!state.ok) throw new Error(`The deal was refused: ${state.message}`);
  table.play = {
    start,
    state: state.value,
    stateVersion: game.stateVersion,
    moveCount: 0,
    turns: [],
    botsAt: null,
    ordersAt: null,
    ending: null,
    outcome: null,
  };
  table.declined = [];
  notifyAll(draft, { kind: "start" }, by);
  passTurns(draft, table.play);
  draft.starter = by;
}

/** How the last move leaves its mover. */
interface Mover {
  readonly seat: Seat;
  /** A bot is finishing a missed turn, which has further to go. */
  readonly stillMissed: boolean;
}

/** Opens a turn for each seat that is newly awaited. Another seat's move never restarts a clock. */
export function passTurns(draft: Draft, play: Play, mover?: Mover): void {
  const { table, game, now } = draft;
  const awaited = game.waitingOn(play.state);
  for (const turn of play.turns) {
    if (turn.seat === mover?.seat || !awaited.includes(turn.seat)) bankTimeLeft(table, turn, now);
  }
  play.turns = awaited.map((seat) => {
    const own = seat === mover?.seat ? mover : undefined;
    const running = turnOf(table, seat);
    if (running && !own) return running;
    const missed = own?.stillMissed ?? false;
    const clock = missed ? null : clockFor(table, seat, now);
    // The mover is told too, since a move may have been sent from a page that nobody is looking at.
    if (clock) notify(draft, seat, { kind: "turn", turn: play.moveCount });
    return { seat, from: play.moveCount, clock, missed, nudged: false };
  });
  if (play.turns.length === 0) endPlay(draft, play, null);
  else callBots(draft, play);
}

export function endPlay(draft: Draft, play: Play, ending: Ending | null): void {
  Object.assign(play, { turns: [], botsAt: null, ordersAt: null, ending });
  delete play.proposal;
  delete play.failedProposals;
  delete play.pause;
  play.outcome = outcomeAt(draft.table, play, draft.game);
  for (const { person } of peopleAt(draft.table))
    Object.assign(person, { ...NO_PLANNING, offer: null });
  notifyAll(draft, { kind: "end" });
}

export function outcomeAt(table: TableState, { state, ending }: Play, game: Game): Outcome {
  const LEFT = { invited: null, here: null, absent: "stand-in", resigned: "resigned" } as const;
  const seats = table.seats.map((one) => ({
    player: isBot(one) ? ("bot" as const) : ("person" as const),
    left: one.kind === "person" ? LEFT[one.presence] : null,
  }));
  return outcomeOf(seats, game.scores(state), ending, game);
}

export function callBots(draft: Draft, play: Play): void {
  play.botsAt = botsThatMayMove(draft, play).length > 0 ? draft.now + draft.botPace : null;
}

/** The seats where a bot is awaited, after any where one may interject. It goes by public facts alone. */
export function botsThatMayMove(
  { table, game }: Draft,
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

function botLevelIn(table: TableState, seat: Seat): BotLevel | null {
  const occupant = table.seats[seat];
  if (occupant.kind !== "person") return occupant.kind === "bot" ? occupant.level : null;
  return occupant.presence !== "here" || turnOf(table, seat)?.missed ? USUAL_LEVEL : null;
}
