import { type BotLevel, type Game, type Seat, sideOf } from "../../game.ts";
import { rungAt } from "../../ladder.ts";
import { CALLED_OFF, verdictFor } from "../../outcome.ts";
import type { Tally } from "../../protocol/people.ts";
import { humansAt, NOBODY, personIn, seatOf, type TableState } from "../state.ts";

type Verdict = keyof Tally;

/** Someone else at a player's table. It holds their id, so it is never shown. */
export interface Companion {
  readonly id: string;
  readonly name: string;
  readonly side: "with" | "against" | "againstBots";
  /** The player's own result beside a teammate, and otherwise how the two of them ranked. */
  readonly result: Verdict | null;
}

/** Who a player plays a game with, and how it came out. No move changes it but the last. */
export interface Company {
  readonly game: string;
  readonly opponents: "people" | "bots";
  /** `null` until the game is over, and for good if they called it off. */
  readonly result: Verdict | null;
  /** The level of the bots, if the player has won alone among them. */
  readonly beaten?: BotLevel;
  readonly others: readonly Companion[];
}

/** `undefined` unless the player has a seat in a game that has begun. */
export function companyOf(table: TableState, game: Game, player: string): Company | undefined {
  const you = seatOf(table, player);
  if (you === null || !table.play) return undefined;
  const { outcome, ending } = table.play;
  const ranks = ending?.reason === CALLED_OFF ? null : outcome;
  const result = outcome && verdictFor(outcome, game, you);
  const opposes = (seat: Seat): boolean => sideOf(game, seat) !== sideOf(game, you);
  const people = humansAt(table);
  const opponents = people.some(({ seat }) => opposes(seat)) ? "people" : "bots";
  // Someone known can be invited to a table with a name and free chat, so strangers must both agree.
  const others = people
    .filter(({ seat, person }) => seat !== you && person.profile.id !== NOBODY)
    .filter(({ person }) => !table.strangers || (person.freeChat && personIn(table, you)?.freeChat))
    .map(({ seat, person: { profile } }): Companion => {
      const { id, name } = profile;
      if (!opposes(seat))
        return { id, name, side: opponents === "bots" ? "againstBots" : "with", result };
      const ranked = ranks && verdictOf(ranks[seat].rank - ranks[you].rank);
      return { id, name, side: "against", result: ranked };
    });
  const beaten = result === "won" && rungAt(table.seats, you);
  return { game: table.game, opponents, result, ...(beaten && { beaten }), others };
}

function verdictOf(lead: number): Verdict {
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}
