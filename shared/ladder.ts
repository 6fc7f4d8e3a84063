import { type About, type BotLevel, levelsOf, type Seat } from "./game.ts";
import type { Rung } from "./protocol/snapshot.ts";

/** The level of a player's game against bots alone, if they are all of one level. */
export function rungAt(
  seats: readonly { readonly kind: string; readonly level?: BotLevel }[],
  you: Seat,
): BotLevel | undefined {
  const levels = new Set(seats.toSpliced(you, 1).map(({ level }) => level));
  return levels.size === 1 ? [...levels][0] : undefined;
}

/** How many of a game's rungs are behind a player. A win also counts for the levels below it. */
export function climbed(game: About, beaten: readonly Rung[] = []): number {
  const isBeaten = (level: BotLevel): boolean =>
    beaten.some((rung) => rung.game === game.id && rung.level === level);
  return levelsOf(game).findLastIndex(isBeaten) + 1;
}

/** The level to play next. Whoever has beaten the top one stays there. */
export function nextLevel(game: About, beaten?: readonly Rung[]): BotLevel {
  const levels = levelsOf(game);
  return levels[Math.min(climbed(game, beaten), levels.length - 1)];
}
