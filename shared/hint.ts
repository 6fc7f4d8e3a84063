import type { GameTypes } from "./game.ts";

/** The strong bot's move in a player's seat. It comes from that seat's view, so it tells no secret. */
export interface Hint<T extends GameTypes = GameTypes> {
  readonly move: T["move"];
  /** The move, as a sentence that tells the player what to do. */
  readonly advice: string;
  /** Facts that speak for it, a sentence each. There is always one. */
  readonly reasons: readonly string[];
}

/** The sentences that apply. */
export function those(...sentences: (string | false)[]): string[] {
  return sentences.filter((sentence) => sentence !== false);
}
