import type { GameTypes } from "../game.ts";
import { describeResult, type Ending } from "../outcome.ts";
import { isVisible, oneLine } from "../protocol/text.ts";
import { listed, type Voice } from "../voice.ts";
import { quoted } from "./fault.ts";
import type { GameRecord } from "./record.ts";
import { standingOf, type Replay } from "./replay.ts";

/** A name for every seat. A record may come from anyone, so its names lose their control codes. */
export function namesIn(record: GameRecord): string[] {
  return Array.from({ length: record.seats }, (_, seat) => {
    const name = oneLine(record.names?.[seat] ?? "");
    return isVisible(name) ? name : `Seat ${seat}`;
  });
}

/** The game in words, a line at a time. */
export function storyOf<T extends GameTypes>(replayed: Replay<T>): string[] {
  const { record, game, opening, steps, ending } = replayed;
  const names = namesIn(record);
  const voice: Voice = { names, you: null };
  const { over, waitingOn, scores, outcome } = standingOf(replayed);
  const named = (seats: number[]): string => listed(seats.map((seat) => names[seat]));
  const sides = game.teams.length > 0 ? game.teams.map((team) => `Team ${team}`) : names;
  const width = String(steps.length).length;
  return [
    `${game.title}: ${listed(names)}.`,
    ...game.describeOptions(opening.options),
    ...steps.map(
      (step) =>
        `${String(step.n + 1).padStart(width)}. ${game.describe(step, voice, opening.options)}`,
    ),
    ...(record.resigned?.length ? [`${named(record.resigned)} resigned during the game.`] : []),
    ...(ending ? [endingInWords(ending, names)] : []),
    `Scores: ${sides.map((side, seat) => `${scores[seat]} for ${side}`).join(", ")}.`,
    over
      ? describeResult({ scores, outcome }, game, voice)
      : `The game is waiting for ${named(waitingOn)}.`,
  ];
}

function endingInWords({ reason, seat }: Ending, names: readonly string[]): string {
  if (reason === "resigned" && seat !== undefined) return `${names[seat]} resigns.`;
  if (reason === "move-limit") return "The game reaches the move limit.";
  return `The game ends early: ${quoted(reason)}.`;
}
