import type { Sight } from "../../game.ts";
import { type Hint, those } from "../../hint.ts";
import type { Random } from "../../random.ts";
import { does, listed, type Voice } from "../../voice.ts";
import { type Decision, decide } from "./bots/strong/index.ts";
import { cardsOf, halfSuitOf } from "./cards.ts";
import { certainties } from "./certainty.ts";
import { canHold, holderOf } from "./knowledge.ts";
import { teamOf } from "./teams.ts";
import type { Ask, Claim, Literature, Pass } from "./types.ts";
import { cardName, halfSuitName } from "./words.ts";

type Words = Omit<Hint, "move">;

/** Below this chance of a hit, an ask is made for what it says and not for the card. */
const LONG_SHOT = 0.05;

export function hint(
  sight: Sight<Literature>,
  voice: Voice,
  random: Random,
): Hint<Literature> | null {
  const decision = decide(sight, random);
  if (!decision) return null;
  const { move, features, chance = 0 } = decision;
  if (move.kind === "ask") return { move, ...asking(sight, move, features, voice) };
  if (move.kind === "claim") return { move, ...claiming(sight, move, chance, voice) };
  return { move, ...passing(sight, move, voice) };
}

/** The bot's chances rest on how people tend to ask, so they are rounded and never called certain. */
function roughly(chance: number): string {
  return `about ${Math.min(95, Math.max(5, Math.round(chance * 20) * 5))}%`;
}

function asking(
  { view, log }: Sight<Literature>,
  { of, card }: Ask,
  features: Decision["features"],
  voice: Voice,
): Words {
  const { hit = 0, fishesBack = 0, completes = 0, signals = 0, reveals = 1 } = features ?? {};
  const name = voice.names[of];
  const advice = `Ask ${name} for the ${cardName(card)}.`;
  const half = halfSuitOf(view.options.deck, card);
  const held = cardsOf(view.options.deck, half).filter((one) => view.hand.includes(one)).length;
  const knowledge = certainties(view, log);
  if (holderOf(knowledge, card) === of) {
    return {
      advice,
      reasons: [`The play so far proves that ${name} has it, so you win it and keep the turn.`],
    };
  }
  if (hit < LONG_SHOT) {
    const miss = `It ${canHold(knowledge, of, card) ? "will probably" : "is sure to"} miss`;
    return {
      advice,
      reasons: [
        signals > 0
          ? `${miss}, but it signals to your team which of the ${halfSuitName(half)} you hold.`
          : `${miss}, but the strong bot sees no safer way to use the turn.`,
      ],
    };
  }
  return {
    advice,
    reasons: those(
      `The strong bot puts the chance of a hit at ${roughly(hit)}.`,
      fishesBack > 0 && `${name} has asked in the ${halfSuitName(half)}, and so had one of them.`,
      held > 1 && `You already hold ${held} of the 6 ${halfSuitName(half)}.`,
      completes > hit / 2 && "A hit would probably leave the other team with none of them.",
      reveals === 0 && "You have asked in this half-suit before, so you give little away.",
      signals > 0 && "It also signals to your team which of them you hold.",
    ).slice(0, 3),
  };
}

function claiming(
  { view }: Sight<Literature>,
  { half, holders }: Claim,
  chance: number,
  voice: Voice,
): Words {
  const cards = cardsOf(view.options.deck, half);
  const shares = [...new Set(holders)].map((seat) => {
    const share = cards.filter((_, at) => holders[at] === seat).map(cardName);
    return `${does(voice, seat, "hold")} the ${listed(share)}.`;
  });
  return {
    advice: `Claim the ${halfSuitName(half)}.`,
    reasons: [
      chance === 1
        ? "Your hand and the play so far place all six cards."
        : `It is a guess, right ${roughly(chance)} of the time, but asking has little left to offer.`,
      ...shares,
    ],
  };
}

function passing({ seat }: Sight<Literature>, { to }: Pass, voice: Voice): Words {
  const name = voice.names[to];
  return {
    advice: `Pass the turn to ${name}.`,
    reasons: [
      teamOf(to) === teamOf(seat)
        ? `You have no cards, and of your team ${name} seems to have the most to take.`
        : `Your team has no cards, and of your opponents ${name} seems to have the least to gain.`,
    ],
  };
}
