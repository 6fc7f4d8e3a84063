import type { Agent, Changes, MissedMove, Seat } from "../../../game.ts";
import { listed, type Voice, person } from "../../../voice.ts";
import { language } from "../../../wording/language.ts";
import { outcomeOf } from "../cards.ts";
import * as m from "./catch-up.messages.ts";
import { scores } from "../play.ts";
import type { FishEatFish, Reveal, View } from "../types.ts";
import { cardName, departures } from "../words.ts";

type Missed = MissedMove<FishEatFish>;

const SIDES = ["attacker", "defender"] as const;

export function changes(moves: readonly Missed[], you: Seat, voice: Voice, view: View): Changes {
  const relevant = moves.filter(
    ({ seat, event }) =>
      seat === you ||
      ((event.kind === "attack" || event.kind === "reveal") && event.seats.includes(you)),
  );
  return {
    own: relevant.flatMap((_, index) => sentencesAt(relevant, index, you, voice)),
    others: describeScores(moves, view, voice),
  };
}

/** Like moves in a row share a sentence, and so do the steps of a contest that has been settled. */
function sentencesAt(moves: readonly Missed[], index: number, you: Seat, voice: Voice): string[] {
  const { event, agent, seat } = moves[index];
  const before = index > 0 ? moves[index - 1] : undefined;
  const later = moves.slice(index + 1);
  const isAlike = (move?: Missed): boolean =>
    move?.event.kind === event.kind && move.agent === agent;
  const settled = later.some((move) => move.event.kind === "reveal");
  switch (event.kind) {
    case "place":
    case "eat": {
      if (isAlike(before)) return [];
      const end = later.findIndex((move) => !isAlike(move));
      const run = [moves[index], ...later.slice(0, end < 0 ? undefined : end)];
      const circles = listed(run.flatMap(circleOf));
      return [(event.kind === "place" ? m.placed : m.ate)({ agent, circles })];
    }
    case "slide":
      return [m.slid({ agent, from: event.from, to: event.to })];
    case "attack":
      if (seat !== you)
        return settled ? [] : [m.attackedYou({ name: voice.names[seat], at: event.to })];
      return [m.attacked({ agent, name: voice.names[event.seats[1]], at: event.to })];
    case "commit":
      return settled ? [] : [m.committed({ agent })];
    case "reveal": {
      const chooser = seat === you ? agent : before?.event.kind === "commit" && before.agent;
      return describeContest(event, you, chooser || "player", voice);
    }
  }
}

function circleOf({ event }: Missed): string[] {
  if (event.kind === "place") return [event.at];
  return event.kind === "eat" ? [event.to] : [];
}

function describeContest(reveal: Reveal, you: Seat, agent: Agent, voice: Voice): string[] {
  const { seats, sizes, cards, from, to } = reveal;
  const [own, other] = seats[0] === you ? [0, 1] : [1, 0];
  const name = voice.names[seats[other]];
  const outcome = outcomeOf(cards, sizes);
  function result(): string {
    if (outcome === "cancelled") return m.cancelled({ name, at: to });
    if (outcome === SIDES[own]) return m.won({ name, size: sizes[other], at: to });
    const lost = { name, size: sizes[own], at: own === 0 ? from : to };
    return outcome === "tie" ? m.tied(lost) : m.eaten(lost);
  }
  return [
    result(),
    m.played({ agent, card: cardName(cards[own]), other: cardName(cards[other]) }),
    ...departures(reveal, voice),
  ];
}

function describeScores(moves: readonly Missed[], view: View, voice: Voice): string[] {
  const { locale } = language();
  const changed = scores(view).flatMap((score, seat) => {
    const gain = moves.reduce((sum, move) => sum + gainOf(move, seat), 0);
    const change = gain.toLocaleString(locale, { signDisplay: "always" });
    return gain === 0 ? [] : [m.seatScore({ ...person(voice, seat), score, change })];
  });
  const list = new Intl.ListFormat(locale, { type: "unit", style: "short" });
  return changed.length > 0 ? [m.score({ scores: list.format(changed) })] : [];
}

function gainOf({ seat: mover, event }: Missed, seat: Seat): number {
  if (event.kind === "place" || event.kind === "eat") return mover === seat ? 1 : 0;
  if (event.kind !== "reveal" || !event.seats.includes(seat)) return 0;
  const side = event.seats.indexOf(seat);
  const outcome = outcomeOf(event.cards, event.sizes);
  if (outcome === "cancelled") return 0;
  return outcome === SIDES[side] ? event.sizes[1 - side] : -event.sizes[side];
}
