import { type AvatarCode, AVATARS } from "./avatars.ts";

/** Someone at a table, and the avatar that they chose, if they did. */
interface Sitter {
  readonly name: string;
  readonly avatar?: AvatarCode | null;
}

/**
 * An avatar for each seat, `null` standing for a free one. Whoever has not chosen gets the first
 * that nobody here has, starting from one picked by their name: that is public already, and keeps
 * them the same creature from game to game.
 */
export function avatarsOf(sitters: readonly (Sitter | null)[]): (AvatarCode | undefined)[] {
  const taken = new Set(sitters.map((sitter) => sitter?.avatar));
  return sitters.map((sitter) => {
    if (!sitter || sitter.avatar) return sitter?.avatar ?? undefined;
    const first = [...sitter.name].reduce(
      (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973,
      0,
    );
    const inTurn = AVATARS.map((_, step) => AVATARS[(first + step) % AVATARS.length]);
    const avatar = inTurn.find((one) => !taken.has(one));
    taken.add(avatar);
    return avatar;
  });
}
