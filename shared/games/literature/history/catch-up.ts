import type { Agent, Changes, MissedMove, Seat } from "../../../game.ts";
import { listed, type Voice } from "../../../voice.ts";
import { type Card, cardsOf, type Deck } from "../cards.ts";
import * as m from "./catch-up.messages.ts";
import { teamName, teamOf } from "../teams.ts";
import type { Ask, Literature, Options, Verdict, View } from "../types.ts";
import { cardName, cardNames, halfSuitName } from "../words.ts";

type Missed = MissedMove<Literature>;

/** What one sentence tells of the viewer's hand. */
type Run =
  | { readonly kind: "lost"; readonly to: Seat; readonly cards: Card[] }
  | { readonly kind: "asked"; readonly agent: Agent; readonly hits: Ask[]; miss: Ask | null }
  | { readonly kind: "passed"; readonly agent: Agent; readonly to: Seat };

export function changes(moves: readonly Missed[], you: Seat, voice: Voice, view: View): Changes {
  const own = [
    ...runsIn(moves, you).map((run) => describeRun(run, voice)),
    ...describeScoring(moves, you, view.options.deck),
    ...moves.flatMap((move) => describeClaim(move, you, voice)),
  ];
  return { own, others: [] };
}

export function mayBeOutOfTurn({ kind }: Literature["event"], { claims }: Options): boolean {
  return kind === "claim" && claims === "any-time";
}

/** Runs keep their order, so a card that went and came back is last named where it ended up. */
function runsIn(moves: readonly Missed[], you: Seat): Run[] {
  const runs: Run[] = [];
  for (const { seat, event, agent } of moves) {
    const last = runs.at(-1);
    if (event.kind === "pass" && seat === you) runs.push({ kind: "passed", agent, to: event.to });
    if (event.kind !== "ask") continue;
    if (seat === you) {
      const goesOn = last?.kind === "asked" && last.agent === agent && !last.miss;
      const run: Run = goesOn ? last : { kind: "asked", agent, hits: [], miss: null };
      if (!goesOn) runs.push(run);
      if (event.hit) run.hits.push(event);
      else run.miss = event;
    } else if (event.of === you && event.hit) {
      if (last?.kind === "lost" && last.to === seat) last.cards.push(event.card);
      else runs.push({ kind: "lost", to: seat, cards: [event.card] });
    }
  }
  return runs;
}

function describeRun(run: Run, { names }: Voice): string {
  if (run.kind === "lost") return m.took({ name: names[run.to], cards: cardNames(run.cards) });
  if (run.kind === "passed") return m.passed({ agent: run.agent, name: names[run.to] });
  const { agent, hits, miss } = run;
  if (miss && hits.length === 0)
    return m.missed({ agent, name: names[miss.of], card: cardName(miss.card) });
  const haul = [...new Set(hits.map(({ of }) => of))].map((giver) => {
    const cards = hits.filter(({ of }) => of === giver).map(({ card }) => card);
    return m.cardsFrom({ cards: cardNames(cards), name: names[giver] });
  });
  return (miss ? m.wonThenMissed : m.won)({ agent, haul: listed(haul) });
}

/** A claim gets a sentence of its own only if it was wrong, or was made for the viewer. */
function describeClaim({ seat, event, agent }: Missed, you: Seat, { names }: Voice): string[] {
  if (event.kind !== "claim") return [];
  const half = halfSuitName(event.half);
  if (event.winner === teamOf(seat)) return agent === "player" ? [] : [m.claimed({ agent, half })];
  return [
    seat === you
      ? m.claimedWrongly({ agent, half })
      : m.theirWrongClaim({ name: names[seat], half }),
  ];
}

function describeScoring(moves: readonly Missed[], you: Seat, deck: Deck): string[] {
  const verdicts = moves.flatMap(({ event }): Verdict[] => (event.kind === "claim" ? [event] : []));
  return [...new Set(verdicts.map(({ winner }) => winner))].map((winner) => {
    const won = verdicts.filter((verdict) => verdict.winner === winner);
    const cards = won.flatMap(({ half, truth }) =>
      cardsOf(deck, half).filter((_, at) => truth[at] === you),
    );
    const values = {
      side: winner === null ? "nobody" : winner === teamOf(you) ? "ours" : "theirs",
      team: winner === null ? "" : teamName(winner),
      halves: listed(won.map(({ half }) => halfSuitName(half))),
    };
    return cards.length > 0
      ? m.scoredWithCards({ ...values, cards: cardNames(cards) })
      : m.scored(values);
  });
}
