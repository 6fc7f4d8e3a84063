import { type Rulebook, teamOf } from "./game.ts";
import type { Scene } from "./protocol/snapshot.ts";
import { does, listed, subject, who, type Voice } from "./voice.ts";

/** Who won, and by what score. */
export function describeResult(
  { scores, winners, ending }: Pick<Scene, "scores" | "winners" | "ending">,
  { teams }: Pick<Rulebook, "teams">,
  voice: Voice,
): string {
  const best = scores[winners[0]];
  const others = scores.filter((_, seat) => !winners.includes(seat));
  if (others.length === 0) return `It is a draw, ${best} all.`;
  // A resigner may have been ahead, so the score would mislead.
  const score = ending?.reason === "resigned" ? "" : `, ${best} to ${Math.max(...others)}`;
  const team = teamOf({ teams }, winners[0]);
  if (team !== undefined) {
    const yours = voice.you !== null && winners.includes(voice.you);
    return `${yours ? "Your team" : `Team ${teams[team]}`} wins${score}.`;
  }
  const [first, ...rest] = winners;
  if (rest.length === 0) return `${does(voice, first, "win")}${score}.`;
  const sharers = [subject(voice, first), ...rest.map((seat) => who(voice, seat))];
  return `${listed(sharers)} share the win${score}.`;
}
