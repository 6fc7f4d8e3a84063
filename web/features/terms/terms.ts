import { createMemo } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Pace } from "../../ui/terms/pace.ts";
import { createStored } from "../../ui/stored.ts";

/** What the form edits, under the names that the API gives them. */
export interface TermsChoices extends Required<Pace> {
  readonly name: string | null;
  readonly seats: number;
  readonly options: object;
}

export function termsOf(scene: Scene): TermsChoices {
  const { name = null, seats, options, secondsPerMove, bankSeconds = null } = scene;
  return { name, seats: seats.length, options, secondsPerMove, bankSeconds };
}

interface Edits<T> {
  /** Only what the player has touched, so that the rest follows changes made elsewhere. */
  edits(): Partial<T>;
  edit(change: Partial<T>): void;
  clear(): void;
}

/** A form's changes, which this device keeps until they are sent. */
export function createEdits<T>(key: () => string): Edits<T> {
  const [stored, store] = createStored(key);
  const edits = createMemo((): Partial<T> => JSON.parse(stored() ?? "{}"));
  return {
    edits,
    edit: (change) => store(JSON.stringify({ ...edits(), ...change })),
    clear: () => store(null),
  };
}

/** The rules page, for options that no table has yet. */
export function rulesAddressWith(game: string, options: object): string {
  return `/rules/${game}?options=${encodeURIComponent(JSON.stringify(options))}`;
}
