import type { Viewer, Seat } from "./game.ts";
import { embedded } from "./isolated.ts";
import { language } from "./wording/language.ts";

/** Who is at the table and who is listening, so that sentences can say "you". */
export interface Voice {
  readonly names: readonly string[];
  readonly you: Viewer;
}

/** "Ana", "Ana and Ben", "Ana, Ben and Chi". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language().locale).format(items.map(embedded));
}

/** What a message needs in order to say either "you" or a name. */
export function person(voice: Voice, seat: Seat): { you: boolean; name: string } {
  return { you: seat === voice.you, name: voice.names[seat] };
}

/** The sentences that apply, as one text. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
