import { USUAL_LEVEL, type Game, type GameTypes, type Happening, type Seat } from "./game.ts";
import { shuffled, type Random } from "./random.ts";
import { sightOf } from "./self-play.ts";

/** A game that one person plays on against bots, with no table behind it. */
export interface SoloPosition<T extends GameTypes = GameTypes> {
  readonly you: Seat;
  readonly seats: number;
  readonly state: T["state"];
  readonly log: readonly Happening<T>[];
}

export interface SeatMove<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly move: T["move"];
}

/** The next move that is not the person's to choose: a bot's, in or out of turn, or a forced one. */
export function automaticMove<T extends GameTypes>(
  game: Game<T>,
  { you, seats, state, log }: SoloPosition<T>,
  random: Random,
): SeatMove<T> | null {
  const awaited = game.waitingOn(state);
  if (awaited.length === 0) return null;
  const bots = Array.from({ length: seats }, (_, seat) => seat).filter((seat) => seat !== you);
  const idle = bots.filter((seat) => !awaited.includes(seat));
  for (const seat of [...shuffled(idle, random), ...awaited.filter((one) => one !== you)]) {
    const move = game.bot(USUAL_LEVEL, sightOf(game, state, seat, log), random);
    if (move) return { seat, move };
  }
  const forced = game.forced(game.view(state, null), you);
  return forced && { seat: you, move: forced };
}
