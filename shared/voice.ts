import type { Viewer } from "./game.ts";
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
