import type { Sight } from "../../game.ts";
import { type Hint, those } from "../../hint.ts";
import type { Random } from "../../random.ts";
import { listed, type Voice, whose } from "../../voice.ts";
import { strongBot } from "./bots/strong.ts";
import { type Card, type Outcome, outcomeOf, total, unpack } from "./cards.ts";
import { slidesLeft } from "./legal.ts";
import {
  beside,
  type Circle,
  huntersOf,
  preyOf,
  sizeAt,
  slid,
  type Stacks,
  without,
} from "./sea.ts";
import type { Contest, FishEatFish, Move, Route, View } from "./types.ts";
import { cardName, contentOf } from "./words.ts";

type Words = Omit<Hint, "move">;

/** What becomes of a card, with its player in the attacker's place. */
const FATES: readonly (readonly [Outcome, string])[] = [
  ["attacker", "beats"],
  ["tie", "ties with"],
  ["defender", "loses to"],
  ["cancelled", "is called off by"],
];
const LOOKED_AHEAD = "Looking a few moves ahead, the strong bot finds nothing better.";

export function hint(
  sight: Sight<FishEatFish>,
  voice: Voice,
  random: Random,
): Hint<FishEatFish> | null {
  const move = strongBot(sight, random);
  return move && { move, ...explain(sight.view, move, voice) };
}

/** The bot's judgement has no words, so these are the facts of the position that favour its move. */
export function explain(view: View, move: Move, voice: Voice): Words {
  if (move.kind === "place") return placing(view, move.at);
  if (move.kind === "slide") return sliding(view, move, voice);
  if (move.kind !== "card") return attacking(view, move, voice);
  return {
    advice: `Play ${cardName(move.card)}.`,
    reasons: view.phase.kind === "contest" ? playing(view, view.phase, move.card, voice) : [],
  };
}

function placing({ stacks }: View, at: Circle): Words {
  const free = beside(at).filter((circle) => !stacks[circle]).length;
  const room = free === 1 ? "One circle beside it is" : `${free} circles beside it are`;
  return {
    advice: `Place a fish on ${at}.`,
    reasons: [
      free > 0
        ? `${room} free, and whatever stays free fills with neutral fish to eat.`
        : "Of the circles that are left, the strong bot expects the best start from this one.",
    ],
  };
}

/** The largest rival stack that could attack this one, unless it is smaller. */
function menace(stacks: Stacks, circle: Circle): Circle | undefined {
  return huntersOf(stacks, circle)
    .filter((hunter) => sizeAt(stacks, hunter) >= sizeAt(stacks, circle))
    .toSorted((a, b) => sizeAt(stacks, b) - sizeAt(stacks, a))
    .at(0);
}

function sliding(view: View, { from, to }: Route, voice: Voice): Words {
  const { stacks } = view;
  const later = slid(stacks, from, to);
  const hunter = menace(stacks, from);
  const prey = preyOf(later, to).find((circle) => !preyOf(stacks, from).includes(circle));
  const reasons = those(
    slidesLeft(view) === 1 && "This slide ends the game, with the scores as they stand.",
    !!hunter &&
      !huntersOf(later, to).includes(hunter) &&
      `It gets away from ${contentOf(stacks[hunter], voice)} on ${hunter}.`,
    !!prey && `It brings ${contentOf(stacks[prey], voice)} on ${prey} within reach.`,
  );
  return {
    advice: `Slide from ${from} to ${to}.`,
    reasons:
      reasons.length > 0 ? reasons : ["It bides your time, and spends no card.", LOOKED_AHEAD],
  };
}

function attacking({ stacks, hand, hands }: View, { from, to }: Route, voice: Voice): Words {
  const rival = stacks[to]?.seat ?? null;
  if (rival === null) {
    const later = slid(without(stacks, to), from, to);
    return {
      advice: `Eat the neutral fish on ${to} with your stack on ${from}.`,
      reasons: those(
        "It is one more fish for you, and costs no card.",
        huntersOf(stacks, to).some((circle) => stacks[circle]?.seat !== stacks[from]?.seat) &&
          "A rival could eat it if you do not.",
        huntersOf(later, to).length === 0 && "No rival can reach you there next move.",
      ),
    };
  }
  const lead = sizeAt(stacks, from) - sizeAt(stacks, to);
  const theirs = unpack(hands[rival]);
  const reasons = those(
    lead > 0 &&
      `Your stack is bigger by ${lead}, so their number must top yours by ${lead + 1} to win.`,
    hand.includes("shark") && !theirs.includes("shark") && "You have a shark, and they have none.",
    !theirs.includes("octopus") && "They have no octopus to escape with.",
    lead < 0 && `You stake ${sizeAt(stacks, from)} fish for a chance at ${sizeAt(stacks, to)}.`,
  );
  return {
    advice: `Attack ${contentOf(stacks[to], voice)} on ${to} with your stack on ${from}.`,
    reasons:
      reasons.length > 0 ? reasons : ["The stacks are level, so cards decide.", LOOKED_AHEAD],
  };
}

function playing(view: View, { from, to, seats }: Contest, card: Card, voice: Voice): string[] {
  const [own, other, rival] = view.seat === seats[0] ? [from, to, seats[1]] : [to, from, seats[0]];
  const sizes = [sizeAt(view.stacks, own), sizeAt(view.stacks, other)] as const;
  const theirs = unpack(view.hands[rival]);
  const fates = FATES.flatMap(([outcome, verb]) => {
    const count = theirs.filter((answer) => outcomeOf([card, answer], sizes) === outcome).length;
    return count > 0 ? `${verb} ${count}` : [];
  });
  const sum = total(card, sizes[0]);
  const cards = `${whose(voice, rival)} ${theirs.length} ${theirs.length === 1 ? "card" : "cards"}`;
  return those(
    card === "octopus"
      ? `It keeps your stack of ${sizes[0]} safe, and whatever they play is spent for nothing.`
      : `${sum === null ? "" : `It makes ${sum}. `}Of ${cards}, it ${listed(fates)}.`,
    Number(card) <= 2 &&
      view.hand.some((held) => held === "shark" || Number(held) > 2) &&
      "It saves your stronger cards, and may draw out one of theirs.",
    new Set(view.hand).size > 1 &&
      new Set(theirs).size > 1 &&
      "A contest is a guess: the strong bot mixes its good cards, so that it cannot be read.",
  );
}
