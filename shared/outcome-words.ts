import { sideOf, teamOf } from "./game.ts";
import * as m from "./outcome.messages.ts";
import { isDraw, type Outcome, type Sides, winnersIn } from "./outcome.ts";
import { listed, type Voice } from "./voice.ts";

/** Who won, and by what score. Empty while the game goes on. */
export function describeResult(
  { scores, outcome }: { scores: readonly number[]; outcome: Outcome | null },
  rulebook: Sides,
  voice: Voice,
): string {
  if (!outcome) return "";
  const [first, ...rest] = winnersIn(outcome);
  if (first === undefined) return m.nobodyWins();
  const best = scores[first];
  if (isDraw(outcome, rulebook)) {
    const out = voice.you !== null && outcome[voice.you].rank > 1;
    return out ? m.othersDraw({ best }) : m.draw({ best });
  }

  const leading = [first, ...rest].map((seat) => sideOf(rulebook, seat));
  const beaten = [...scores.keys()].filter((seat) => !leading.includes(sideOf(rulebook, seat)));
  const next = Math.max(...beaten.map((seat) => scores[seat]));
  // Where those who lost had all resigned, or one of them was ahead, the score would mislead.
  const scored = next < best && beaten.some((seat) => outcome[seat].left !== "resigned");
  const score = { scored, best, next };

  const team = teamOf(rulebook, first);
  if (team !== undefined) {
    const yours = voice.you !== null && outcome[voice.you].rank === 1;
    return yours ? m.yourTeamWins(score) : m.teamWins({ ...score, team: rulebook.teams[team] });
  }
  const { names, you } = voice;
  if (rest.length === 0)
    return first === you ? m.youWin(score) : m.wins({ ...score, name: names[first] });
  const sharers = [first, ...rest].map((seat) => {
    if (seat !== you) return names[seat];
    return seat === first ? m.youFirstInList() : m.youLaterInList();
  });
  return m.shareWin({ ...score, names: listed(sharers) });
}
