import type { Happening, Seat } from "../../../shared/game.ts";
import type { Network } from "../../../shared/games/literature/bots/master/network.ts";
import { cardsOf } from "../../../shared/games/literature/cards.ts";
import { otherTeam, teamOf } from "../../../shared/games/literature/teams.ts";
import type { Literature, State, Team } from "../../../shared/games/literature/types.ts";
import { sum } from "../../../shared/games/numbers.ts";
import type { Random } from "../../../shared/random.ts";

const INPUTS = 14;
const UNITS = 16;

/** The critic sees every hand, and rates each half-suit for the team whose turn it is. */
export function newCritic(random: Random): Network {
  const small = (): number => (random.fraction() - 0.5) / 2;
  return {
    direct: Array.from({ length: INPUTS }, () => 0),
    units: Array.from({ length: UNITS }, () => ({
      weights: Array.from({ length: INPUTS }, small),
      bias: 0,
      output: small(),
    })),
  };
}

/** One row for each open half-suit. */
export function criticInputs(
  { open, options, hands }: State,
  turn: Seat,
  log: readonly Happening<Literature>[],
): number[][] {
  return open.map((half) => {
    const cards = cardsOf(options.deck, half);
    const asks = log.flatMap(({ seat, event }) =>
      event.kind === "ask" && cards.includes(event.card) ? [{ ...event, seat }] : [],
    );
    const held = hands.map((hand) => hand.filter((card) => cards.includes(card)));
    const side = (team: Team): number[] => {
      const seats = [...held.keys()].filter((seat) => teamOf(seat) === team && held[seat].length);
      const lengths = seats.map((seat) => held[seat].length / 3);
      const seen = seats
        .flatMap((seat) => held[seat])
        .filter((card) => asks.some((ask) => ask.hit && ask.card === card));
      const shown = seats.filter((seat) => asks.some((ask) => ask.seat === seat));
      const longest = Math.max(0, ...lengths);
      return [sum(lengths), longest, seats.length / 2, seen.length / 3, shown.length / 2];
    };
    const team = teamOf(turn);
    const { length } = held[turn];
    return [
      ...side(team),
      ...side(otherTeam(team)),
      length / 3,
      Math.sign(length),
      team,
      open.length / 8,
    ];
  });
}
