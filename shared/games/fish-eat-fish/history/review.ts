import type { Alternative, PlayedMove, TurningPoint } from "../../../game.ts";
import { listed, type Voice, person } from "../../../voice.ts";
import { type Card, outcomeOf, type Pair } from "../cards.ts";
import type { FishEatFish, Reveal } from "../types.ts";
import { cardName, cardWord } from "../words.ts";
import * as m from "./review.messages.ts";

type Side = 0 | 1;

/** From worst to best for the side that meets it. A tie costs its stack, but feeds nobody. */
const FATES = ["loses", "ties", "cancelled", "wins"] as const;
type Fate = (typeof FATES)[number];
const RESULTS = { loses: m.loses, ties: m.ties, cancelled: m.noContest, wins: m.wins };

function fateOf({ cards, sizes }: Reveal, side: Side, card: Card): Fate {
  const tried: Pair<Card> = side === 0 ? [card, cards[1]] : [cards[0], card];
  const outcome = outcomeOf(tried, sizes);
  if (outcome === "cancelled") return "cancelled";
  if (outcome === "tie") return "ties";
  return (outcome === "attacker") === (side === 0) ? "wins" : "loses";
}

/** What each other card in the hand would have done against the card that the rival played. */
function otherCards(reveal: Reveal, side: Side, hand: readonly Card[]): Alternative[] {
  const played = reveal.cards[side];
  const real = FATES.indexOf(fateOf(reveal, side, played));
  const others = [...new Set(hand)].filter((card) => card !== played);
  return FATES.map((fate, rank): Alternative => {
    const cards = others.filter((card) => fateOf(reveal, side, card) === fate);
    const worth = rank > real ? "better" : rank < real ? "worse" : "same";
    return { choice: listed(cards.map(cardWord)), result: RESULTS[fate](), worth };
  })
    .filter(({ choice }) => choice !== "")
    .toReversed();
}

function titleOf({ cards, sizes, seats, to }: Reveal, voice: Voice): string {
  const outcome = outcomeOf(cards, sizes);
  if (outcome === "cancelled") return m.octopusOn({ to });
  if (outcome === "tie") return m.tieOn({ to });
  return m.winsOn({ ...person(voice, seats[outcome === "attacker" ? 0 : 1]), to });
}

/** Every contest, with what the other cards would have done. */
export function* turningPoints(
  moves: readonly PlayedMove<FishEatFish>[],
  voice: Voice,
): Iterable<TurningPoint> {
  for (const { n, event, before } of moves) {
    if (event.kind !== "reveal") continue;
    const { seats, cards, sizes } = event;
    const shown = (side: Side): string =>
      m.played({ ...person(voice, seats[side]), card: cardName(cards[side]), size: sizes[side] });
    yield {
      n,
      seat: seats[outcomeOf(cards, sizes) === "defender" ? 1 : 0],
      tone: "plain",
      title: titleOf(event, voice),
      text: `${shown(0)} ${shown(1)}`,
      alternatives: ([0, 1] as const)
        .map((side) => ({
          seat: seats[side],
          choices: otherCards(event, side, before.hands[seats[side]]),
        }))
        .filter(({ choices }) => choices.length > 0),
    };
  }
}
