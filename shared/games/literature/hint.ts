import type { Sight } from "../../game.ts";
import { type Hint, those } from "../../hint.ts";
import type { Random } from "../../random.ts";
import type { Voice } from "../../voice.ts";
import { type Decision, decide } from "./bots/strong/index.ts";
import { cardsOf, halfSuitOf } from "./cards.ts";
import { certainties } from "./certainty.ts";
import * as m from "./hint.messages.ts";
import { canHold, holderOf } from "./knowledge.ts";
import { teamOf } from "./teams.ts";
import type { Ask, Claim, Literature, Pass } from "./types.ts";
import { cardName, halfSuitName, holding, percent } from "./words.ts";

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
  return percent(Math.min(19, Math.max(1, Math.round(chance * 20))) / 20);
}

function asking(
  { view, log }: Sight<Literature>,
  { of, card }: Ask,
  features: Decision["features"],
  voice: Voice,
): Words {
  const { hit = 0, fishesBack = 0, completes = 0, signals = 0, reveals = 1 } = features ?? {};
  const name = voice.names[of];
  const advice = m.ask({ name, card: cardName(card) });
  const half = halfSuitOf(view.options.deck, card);
  const held = cardsOf(view.options.deck, half).filter((one) => view.hand.includes(one)).length;
  const knowledge = certainties(view, log);
  if (holderOf(knowledge, card) === of) return { advice, reasons: [m.proven({ name })] };
  const facts = { name, held, half: halfSuitName(half), sure: !canHold(knowledge, of, card) };
  if (hit < LONG_SHOT) {
    return { advice, reasons: [signals > 0 ? m.missSignals(facts) : m.missIsSafest(facts)] };
  }
  return {
    advice,
    reasons: those(
      m.chanceOfHit({ chance: roughly(hit) }),
      fishesBack > 0 && m.fishesBack(facts),
      held > 1 && m.alreadyHeld(facts),
      completes > hit / 2 && m.completes(),
      reveals === 0 && m.revealsLittle(),
      signals > 0 && m.alsoSignals(),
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
  const shares = [...new Set(holders)].map((seat) =>
    holding(
      voice,
      seat,
      cards.filter((_, at) => holders[at] === seat),
    ),
  );
  return {
    advice: m.claim({ half: halfSuitName(half) }),
    reasons: [chance === 1 ? m.allPlaced() : m.guess({ chance: roughly(chance) }), ...shares],
  };
}

function passing({ seat }: Sight<Literature>, { to }: Pass, voice: Voice): Words {
  const name = voice.names[to];
  return {
    advice: m.pass({ name }),
    reasons: [teamOf(to) === teamOf(seat) ? m.bestTeammate({ name }) : m.safestOpponent({ name })],
  };
}
