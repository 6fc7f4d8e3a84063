import type { BotLevel, Sight } from "../../../game.ts";
import { pick, type Random } from "../../../random.ts";
import { best } from "../../numbers.ts";
import { halfSuitOf } from "../cards.ts";
import { canBeWon, canHold, deduce, certainClaim } from "../knowledge.ts";
import { legal, mayClaim } from "../legal.ts";
import type { Ask, Literature, Move, View } from "../types.ts";
import { chancesFrom, type Chances } from "./chances.ts";
import { bestGuess } from "./claims.ts";
import { masterMove } from "./master/index.ts";
import { oddsNeeded } from "./patience.ts";
import { strongMove } from "./strong/index.ts";

/** How many of the latest moves the easy bot has in mind when it chooses an ask. */
const EASY_MEMORY = 4;
/** It claims on any better chance than this, which loses half-suits and keeps its games short. */
const EASY_ODDS = 0.25;

export function chooseMove(level: BotLevel, sight: Sight<Literature>, random: Random): Move | null {
  if (level === "master") return masterMove(sight, random);
  if (level === "strong") return strongMove(sight, random);
  const { seat, view, log } = sight;
  if (level === "easy" ? view.turn !== seat : !mayClaim(view, seat)) return null;

  const knowledge = deduce(view, log);
  const sure = certainClaim(view, knowledge);
  if (sure || view.turn !== seat) return sure;

  const moves = legal(view);
  if (view.counts[seat] === 0) return pick(moves, random);

  const chances = chancesFrom(knowledge, view);
  const guess = bestGuess(chances, view, seat);
  const asks = moves.filter((move) => move.kind === "ask");
  const hopeful = asks.filter(({ card }) => canBeWon(knowledge, view, seat, card));
  const hasSureHit = hopeful.some(({ of, card }) => chances(of, card) === 1);
  const needed = Math.min(oddsNeeded(sight), level === "easy" ? EASY_ODDS : 1);
  if (needed === 0 || (guess.chance > needed && !hasSureHit)) return guess.claim;
  if (hopeful.length === 0) return telling(asks, sight, random) ?? guess.claim;
  if (level !== "easy") return likeliest(hopeful, chances, view, random);
  // Forgetting its misses too, it would ask in circles.
  const possible = hopeful.filter(({ of, card }) => canHold(knowledge, of, card));
  return likeliest(
    possible,
    chancesFrom(deduce(view, log.slice(-EASY_MEMORY)), view),
    view,
    random,
  );
}

/** Between asks that are about as likely, the longer half-suit goes first, and then chance decides. */
function likeliest(asks: readonly Ask[], chances: Chances, view: View, random: Random): Ask {
  const { deck } = view.options;
  const halves = view.hand.map((card) => halfSuitOf(deck, card));
  return best(asks, ({ of, card }) => {
    const chance = chances(of, card);
    const held = halves.filter((half) => half === halfSuitOf(deck, card)).length;
    return (chance === 1 ? 2 : chance) * (1 + 0.05 * held + 0.05 * random.fraction());
  });
}

/** A sure miss is worth its turn only while it shows teammates a card that the asker lacks. */
function telling(
  asks: readonly Ask[],
  { seat, view, log }: Sight<Literature>,
  random: Random,
): Ask | null {
  const shown = deduce({ ...view, seat: null, hand: [] }, log);
  const news = asks.filter(({ card }) => canHold(shown, seat, card));
  return news.length > 0 ? pick(news, random) : null;
}
