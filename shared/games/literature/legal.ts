import type { Seat } from "../../game.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { cardsOf, halfSuitOf, type Card } from "./cards.ts";
import * as m from "./messages.ts";
import { otherTeam, teamOf, withCards } from "./teams.ts";
import type { Ask, Claim, Move, Pass, View } from "./types.ts";

/** The cards that a hand may ask for: those it lacks, of the half-suits that it holds. */
export function gapsIn({ options: { deck }, hand }: Pick<View, "options" | "hand">): Card[] {
  const held = new Set(hand.map((card) => halfSuitOf(deck, card)));
  return [...held].flatMap((half) => cardsOf(deck, half)).filter((card) => !hand.includes(card));
}

/** Who may be given the turn by a seat without cards. */
export function passTargets(counts: readonly number[], seat: Seat): Seat[] {
  const teammates = withCards(counts, teamOf(seat));
  return teammates.length > 0 ? teammates : withCards(counts, otherTeam(teamOf(seat)));
}

/** Whether a seat may claim now: on its turn, or at any time where the table allows that. */
export function mayClaim({ turn, options }: View, seat: Seat): boolean {
  return turn === seat || (turn !== null && options.claims === "any-time");
}

/** Asks and passes. Claims are too many to list. */
export function legal(view: View): (Ask | Pass)[] {
  const { seat, counts } = view;
  if (seat === null || view.turn !== seat) return [];
  if (counts[seat] === 0) return passTargets(counts, seat).map((to) => ({ kind: "pass", to }));
  const opponents = withCards(counts, otherTeam(teamOf(seat)));
  return gapsIn(view).flatMap((card) => opponents.map((of): Ask => ({ kind: "ask", of, card })));
}

/** Goes by the sizes of the hands alone, so a move made for someone gives nothing away. */
export function forced({ turn, counts, open, options }: View, seat: Seat): Move | null {
  if (turn !== seat) return null;
  if (counts.every((count, other) => other === seat || count === 0)) {
    return {
      kind: "claim",
      half: open[0],
      holders: cardsOf(options.deck, open[0]).map(() => seat),
    };
  }
  if (counts[seat] > 0) return null;
  const [to, ...others] = passTargets(counts, seat);
  const lastChanceToClaim = options.claims === "own-turn" && teamOf(to) === teamOf(seat);
  return others.length > 0 || lastChanceToClaim ? null : { kind: "pass", to };
}

/** Why a seat may not make a move. Its own view is all that this needs, so a refusal tells no secret. */
export function objection(view: View, seat: Seat, move: Move): Refusal | void {
  if (view.turn === null) return refuse("game-over", m.gameOver);
  if (move.kind === "claim") return objectionToClaim(view, seat, move);
  if (view.turn !== seat) return refuse("not-your-turn", m.notYourTurn);
  return move.kind === "ask" ? objectionToAsk(view, seat, move) : objectionToPass(view, seat, move);
}

function objectionToAsk(
  { counts, hand, options }: View,
  seat: Seat,
  { of, card }: Ask,
): Refusal | void {
  if (hand.length === 0) return refuse("wrong-phase", m.passOrClaim);
  if (of >= counts.length || teamOf(of) === teamOf(seat)) {
    return refuse("not-an-opponent", m.askAnOpponent);
  }
  if (counts[of] === 0) return refuse("no-cards", m.askSomeoneWithCards);
  if (hand.includes(card)) return refuse("card-held", m.cardHeld);
  const half = halfSuitOf(options.deck, card);
  if (!hand.some((held) => halfSuitOf(options.deck, held) === half)) {
    return refuse("half-suit-not-held", m.halfSuitNotHeld);
  }
}

function objectionToPass({ counts }: View, seat: Seat, { to }: Pass): Refusal | void {
  if (counts[seat] > 0) return refuse("wrong-phase", m.askOrClaim);
  if (passTargets(counts, seat).includes(to)) return;
  const teamHasCards = withCards(counts, teamOf(seat)).length > 0;
  if (to >= counts.length || (teamHasCards && teamOf(to) !== teamOf(seat))) {
    return refuse("not-a-teammate", m.passToTeammate);
  }
  return refuse("no-cards", m.passToSomeoneWithCards);
}

function objectionToClaim(view: View, seat: Seat, { half, holders }: Claim): Refusal | void {
  if (!mayClaim(view, seat)) return refuse("not-your-turn", m.claimOnYourTurn);
  if (!view.open.includes(half)) return refuse("already-claimed", m.outOfPlay);
  if (holders.some((holder) => holder >= view.counts.length || teamOf(holder) !== teamOf(seat))) {
    return refuse("not-a-teammate", m.nameOnlyTeammates);
  }
}
