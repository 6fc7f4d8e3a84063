import type { Happening, Seat, Task } from "../../game.ts";
import { does, type Voice, who, whose } from "../../voice.ts";
import { type Card, outcomeOf, total } from "./cards.ts";
import { sizeAt, type Stack } from "./sea.ts";
import * as tasks from "./tasks.messages.ts";
import type { FishEatFish, Reveal, View } from "./types.ts";

/** From this many slides before the end, players are told how many are left. */
export const SLIDE_WARNING = 4;

export function cardName(card: Card): string {
  return card === "octopus" ? "an octopus" : `a ${card}`;
}

export function contentOf(stack: Stack | undefined, voice: Voice): string {
  if (!stack) return "no fish";
  if (stack.seat === null) return "a neutral fish";
  return `${whose(voice, stack.seat)} stack of ${stack.size}`;
}

export function countdown(left: number): string {
  if (left === 0) return "Five rounds of nothing but slides end the game.";
  return left === 1 ? "One more slide ends the game." : `${left} more slides end the game.`;
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}

function banking(voice: Voice, seat: Seat, fish: number): string | false {
  return fish > 0 && `${does(voice, seat, "bank")} ${fish} fish.`;
}

/** How a contest ended, and why. */
export function verdict({ cards, sizes, seats, banked }: Reveal, voice: Voice): string {
  const outcome = outcomeOf(cards, sizes);
  if (outcome === "cancelled") return "The octopus stops the contest, and nobody is eaten.";
  const totals = [total(cards[0], sizes[0]), total(cards[1], sizes[1])];
  if (outcome === "tie") {
    const tie = totals[0] === null ? "Two sharks tie" : `It is a tie at ${totals[0]}`;
    return `${tie}, so both stacks leave the game.`;
  }
  const [winner, loser] = outcome === "attacker" ? [0, 1] : [1, 0];
  const margin =
    totals[winner] === null ? "with the shark" : `${totals[winner]} to ${totals[loser]}`;
  const eats = seats[winner] === voice.you ? "eat" : "eats";
  return sentences(
    `${does(voice, seats[winner], "win")} ${margin} and ${eats} ${sizes[loser]} fish.`,
    banking(voice, seats[winner], banked),
  );
}

export function departures({ out }: Reveal, voice: Voice): string[] {
  return out.map(
    (seat) =>
      `${does(voice, seat, "have", "has")} no cards left, so ${seat === voice.you ? "your" : "their"} fish leave the board and score.`,
  );
}

function describeReveal(reveal: Reveal, voice: Voice): string {
  const { seats, cards, sizes } = reveal;
  const shown = (side: 0 | 1): string => `${cardName(cards[side])} with a stack of ${sizes[side]}`;
  return sentences(
    `${does(voice, seats[0], "play")} ${shown(0)}, and ${who(voice, seats[1])} ${shown(1)}.`,
    verdict(reveal, voice),
    ...departures(reveal, voice),
  );
}

export function describe({ seat, event }: Happening<FishEatFish>, voice: Voice): string {
  switch (event.kind) {
    case "place":
      return sentences(
        `${does(voice, seat, "place")} a fish on ${event.at}.`,
        event.neutrals > 0 && "Neutral fish fill the rest of the sea.",
      );
    case "slide":
      return sentences(
        `${does(voice, seat, "slide")} a stack of ${event.size} from ${event.from} to ${event.to}.`,
        event.left <= SLIDE_WARNING && countdown(event.left),
      );
    case "eat":
      return sentences(
        `${does(voice, seat, "eat")} the neutral fish on ${event.to}, making a stack of ${event.size + 1 - event.banked}.`,
        banking(voice, seat, event.banked),
      );
    case "attack":
      return `${does(voice, seat, "attack")} ${whose(voice, event.seats[1])} stack of ${event.sizes[1]} on ${event.to} with a stack of ${event.sizes[0]}.`;
    case "commit":
      return `${does(voice, seat, "put")} a card face down.`;
    case "reveal":
      return describeReveal(event, voice);
  }
}

const PLACE: Task = {
  yourMove: tasks.placeYours,
  instruction: tasks.placeNow,
  waitingFor: tasks.placeAwaited,
  waitingBriefly: tasks.placeAwaitedBriefly,
};
const CHOOSE: Task = {
  yourMove: tasks.chooseYours,
  instruction: tasks.chooseNow,
  waitingFor: tasks.chooseAwaited,
  waitingBriefly: tasks.chooseAwaitedBriefly,
};
const MOVE: Task = {
  yourMove: tasks.moveYours,
  instruction: tasks.moveNow,
  waitingFor: tasks.moveAwaited,
  waitingBriefly: tasks.moveAwaitedBriefly,
};

export function task({ phase }: View): Task {
  if (phase.kind === "placing") return PLACE;
  return phase.kind === "contest" ? CHOOSE : MOVE;
}

export function summons(view: View, last: Happening<FishEatFish> | null, voice: Voice): string {
  const { phase, stacks } = view;
  if (phase.kind === "contest") {
    const [attacker, defender] = phase.seats;
    return `${does(voice, attacker, "attack")} ${whose(voice, defender)} stack of ${sizeAt(stacks, phase.to)}. Choose a card.`;
  }
  const news = last ? describe(last, voice) : "The game has begun.";
  return `${news} ${phase.kind === "placing" ? "Place a fish." : "Move a stack."}`;
}
