import type { GameTypes } from "../game.ts";
import { describeResult } from "../outcome-words.ts";
import { CALLED_OFF, type Ending } from "../outcome.ts";
import { isVisible, oneLine } from "../protocol/text.ts";
import { comma } from "../punctuation.messages.ts";
import { listed, type Voice } from "../voice.ts";
import { quoted } from "./fault.ts";
import type { GameRecord } from "./record.ts";
import { standingOf, type Replay } from "./replay.ts";
import * as m from "./story.messages.ts";

/** A name for every seat. A record may come from anyone, so its names lose their control codes. */
export function namesIn(record: GameRecord): string[] {
  return Array.from({ length: record.seats }, (_, seat) => {
    const name = oneLine(record.names?.[seat] ?? "");
    return isVisible(name) ? name : m.seat({ seat });
  });
}

/** The game in words, a line at a time. */
export function storyOf<T extends GameTypes>(replayed: Replay<T>): string[] {
  const { record, game, opening, steps, ending } = replayed;
  const names = namesIn(record);
  const voice: Voice = { names, you: null };
  const { over, waitingOn, scores, outcome } = standingOf(replayed);
  const named = (seats: number[]): string => listed(seats.map((seat) => names[seat]));
  const sides = game.teams.length > 0 ? game.teams.map((team) => m.team({ team })) : names;
  const width = String(steps.length).length;
  return [
    m.heading({ title: game.title, names: listed(names) }),
    ...game.describeOptions(opening.options),
    ...steps.map(
      (step) =>
        `${String(step.n + 1).padStart(width)}. ${game.describe(step, voice, opening.options)}`,
    ),
    ...(record.resigned?.length ? [m.resignedDuring({ names: named(record.resigned) })] : []),
    ...(ending ? [endingInWords(ending, names)] : []),
    m.scores({
      scores: sides.map((side, seat) => m.scoreFor({ score: scores[seat], side })).join(comma()),
    }),
    over
      ? describeResult({ scores, outcome }, game, voice)
      : m.waitingFor({ names: named(waitingOn) }),
  ];
}

function endingInWords({ reason, seat }: Ending, names: readonly string[]): string {
  if (reason === "resigned" && seat !== undefined) return m.resigns({ name: names[seat] });
  if (reason === CALLED_OFF) return m.calledOff();
  if (reason === "move-limit") return m.moveLimit();
  return m.endsEarly({ reason: quoted(reason) });
}
