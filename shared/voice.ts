import type { Seat, Viewer } from "./game.ts";
import { language } from "./wording/language.ts";

/** Who is at the table and who is listening, so that sentences can say "you". */
export interface Voice {
  readonly names: readonly string[];
  readonly you: Viewer;
}

/** "Ana", or "you". */
export function who(voice: Voice, seat: Seat): string {
  return seat === voice.you ? "you" : voice.names[seat];
}

/** "Ana's", or "your". */
export function whose(voice: Voice, seat: Seat): string {
  return seat === voice.you ? "your" : `${voice.names[seat]}'s`;
}

/** "Ana", or "You": for the start of a sentence. A name keeps its own letter case. */
export function subject(voice: Voice, seat: Seat): string {
  return seat === voice.you ? "You" : voice.names[seat];
}

/** "Ana attacks", or "You attack". */
export function does(voice: Voice, seat: Seat, verb: string, thirdPerson = `${verb}s`): string {
  return `${subject(voice, seat)} ${seat === voice.you ? verb : thirdPerson}`;
}

/** "Ana", "Ana and Ben", "Ana, Ben and Chi". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language().locale).format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
