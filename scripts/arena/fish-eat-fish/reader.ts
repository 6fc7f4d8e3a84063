import type { Seat } from "../../../shared/game.ts";
import { stakesOf, strongBot } from "../../../shared/games/fish-eat-fish/bots/strong.ts";
import { equilibrium } from "../../../shared/games/fish-eat-fish/bots/equilibrium.ts";
import { type Card, unpack } from "../../../shared/games/fish-eat-fish/cards.ts";
import { sizeAt } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Contest, FishEatFish, View } from "../../../shared/games/fish-eat-fish/types.ts";
import type { Chooser } from "../../../shared/self-play.ts";
import type { Bout } from "../match.ts";

/** How often a card was played in some situation, out of the times that it was in the hand. */
interface Habit {
  played: number;
  held: number;
}

interface Encounter {
  readonly situations: readonly string[];
  readonly held: readonly Card[];
  /** Which side of the contest the rival was on. */
  readonly side: number;
}

/** A narrow situation counts for as much as the wider one once it has been seen this often. */
const PATIENCE = 4;

/**
 * An opponent for two-player games that moves as the strong bot does, but learns from revealed
 * cards what its rival plays in each kind of contest, and plays the best answer to that.
 */
export class Reader {
  private readonly habits = new Map<string, Habit>();
  private encounters: Encounter[] = [];

  readonly choose: Chooser<FishEatFish> = (sight, random) => {
    const { seat, view } = sight;
    if (view.phase.kind !== "contest") return strongBot(sight, random);
    const { mine, theirs, gains } = stakesOf(view, view.phase);
    const side = view.phase.seats[0] === seat ? 1 : 0;
    const situations = situationsOf(view, view.phase, side);
    this.encounters.push({ situations, held: theirs, side });

    const leanings = theirs.map((card) => this.leaning(situations, card));
    const hopes = gains.map((row) => row.reduce((sum, gain, at) => sum + gain * leanings[at], 0));
    return { kind: "card", card: mine[hopes.indexOf(Math.max(...hopes))] };
  };

  /** Call after each game. */
  readonly learn = ({ log }: Bout<FishEatFish>): void => {
    const reveals = log.flatMap(({ event }) => (event.kind === "reveal" ? [event.cards] : []));
    reveals.forEach((cards, at) => {
      const { situations, held, side } = this.encounters[at];
      for (const situation of situations) {
        for (const card of held) this.habitOf(situation, card).held++;
        this.habitOf(situation, cards[side]).played++;
      }
    });
    this.encounters = [];
  };

  private leaning(situations: readonly string[], card: Card): number {
    return situations.reduce((wider, situation) => {
      const { played, held } = this.habitOf(situation, card);
      return (played + PATIENCE * wider) / (held + PATIENCE);
    }, 1 / 8);
  }

  private habitOf(situation: string, card: Card): Habit {
    const key = `${situation}: ${card}`;
    const habit = this.habits.get(key) ?? { played: 0, held: 0 };
    this.habits.set(key, habit);
    return habit;
  }
}

/** The contest as the player on `side` meets it, described from the widest terms to the narrowest. */
function situationsOf(
  { stacks, hands }: View,
  { from, to, seats }: Contest,
  side: number,
): string[] {
  const sizes = [sizeAt(stacks, from), sizeAt(stacks, to)];
  const lead = sizes[side] - sizes[1 - side];
  const count = (seat: Seat, card: Card): number =>
    unpack(hands[seat]).filter((own) => own === card).length;
  const terms = [
    Math.sign(lead),
    `${Math.max(-6, Math.min(6, lead))} ${Math.min(3, Math.floor(Math.min(...sizes) / 2))}`,
    [side, 1 - side]
      .flatMap((who) => [count(seats[who], "shark"), count(seats[who], "octopus")])
      .join(""),
    side,
    hands[seats[side]],
  ];
  return terms.map((_, at) => terms.slice(0, at + 1).join(" "));
}

/** The strong bot without its bluffs: it always plays the card that its mix favours most. */
export const predictable: Chooser<FishEatFish> = (sight, random) => {
  const { view } = sight;
  if (view.phase.kind !== "contest") return strongBot(sight, random);
  const { mine, gains } = stakesOf(view, view.phase);
  const [mix] = equilibrium(gains);
  return { kind: "card", card: mine[mix.indexOf(Math.max(...mix))] };
};
