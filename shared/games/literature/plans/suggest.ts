import type { Sight } from "../../../game.ts";
import { legal } from "../legal.ts";
import { print } from "../notation.ts";
import { oddsFrom } from "../odds/index.ts";
import { hasNotebook } from "../options.ts";
import type { Literature, Plan, PlannedAsk } from "../types.ts";
import { heirsOf, trimmed } from "./parts.ts";

/** As many as a person takes in at a glance. */
const HANDFUL = 6;

/** The standing choices that a player starts with. They keep claims for the player. */
const STANDING: Plan = { takeKnown: true, tellCertain: true };

/** The likeliest ask for each of a few cards, and a pass to whoever has the most cards. */
export function suggest({ seat, view, log }: Sight<Literature>): Plan | null {
  if (view.turn === null || !hasNotebook(view.options)) return null;
  const odds = oddsFrom(view, log);
  const chanceOf = ({ of, card }: PlannedAsk): number => odds.of(card)[of];
  const asks = legal({ ...view, turn: seat })
    .flatMap((move): PlannedAsk[] =>
      move.kind === "ask" ? [{ of: move.of, card: move.card }] : [],
    )
    .filter((ask) => chanceOf(ask) > 0)
    .toSorted((a, b) => chanceOf(b) - chanceOf(a))
    .filter(({ card }, index, all) => all.findIndex((ask) => ask.card === card) === index)
    .slice(0, HANDFUL);
  const passTo = heirsOf(view, seat)
    .toSorted((a, b) => view.counts[b] - view.counts[a])
    .at(0);
  return trimmed({ ...STANDING, asks, passTo });
}

export function chances(plans: readonly Plan[], sight: Sight<Literature>): Record<string, number> {
  const asks = plans.flatMap((plan) => plan.asks ?? []);
  if (asks.length === 0 || !hasNotebook(sight.view.options)) return {};
  const odds = oddsFrom(sight.view, sight.log);
  return Object.fromEntries(
    asks.map(({ of, card }) => [print({ kind: "ask", of, card }), odds.of(card)[of]]),
  );
}
