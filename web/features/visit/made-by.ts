import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { type Voice, who, whose } from "../../../shared/voice.ts";

/** What follows a line of the log when its player did not make the move by hand. */
export function madeBy({ by, seat }: Entry, voice: Voice): string {
  if (!by) return "";
  const reason = {
    timeout: `A bot moved: ${whose(voice, seat)} time ran out`,
    "stand-in": `A bot stood in for ${who(voice, seat)}`,
    forced: "The move was forced",
    plan: "Played by your plan",
  }[by];
  return ` (${reason}.)`;
}
