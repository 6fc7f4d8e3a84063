import type { Sight } from "../../../game.ts";
import { chancesFrom } from "../bots/chances.ts";
import { certainties } from "../certainty.ts";
import { holderOf } from "../knowledge.ts";
import { legal } from "../legal.ts";
import { hasNotebook } from "../options.ts";
import type { Literature, Plan, PlannedAsk } from "../types.ts";
import { heirsOf, trimmed } from "./parts.ts";

/** About as many as a person enters in half a minute, at two taps each. */
const HANDFUL = 6;

/** The likeliest ask for each of a few cards, and a pass to whoever has the most cards. */
export function suggest({ seat, view, log }: Sight<Literature>): Plan | null {
  if (view.turn === null) return null;
  const knowledge = certainties(view, log);
  const chances = chancesFrom(knowledge, view);
  const takeKnown = hasNotebook(view.options) && view.hand.length > 0;
  const asks = legal({ ...view, turn: seat })
    .flatMap((move): PlannedAsk[] =>
      move.kind === "ask" ? [{ of: move.of, card: move.card }] : [],
    )
    .filter(
      ({ of, card }) => chances(of, card) > 0 && !(takeKnown && holderOf(knowledge, card) === of),
    )
    .toSorted((a, b) => chances(b.of, b.card) - chances(a.of, a.card))
    .filter(({ card }, index, all) => all.findIndex((ask) => ask.card === card) === index)
    .slice(0, HANDFUL);
  const passTo = heirsOf(view, seat)
    .toSorted((a, b) => view.counts[b] - view.counts[a])
    .at(0);
  return trimmed({ takeKnown, asks, passTo });
}
