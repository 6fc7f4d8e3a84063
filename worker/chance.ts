import { randomFrom, type Random } from "../shared/random.ts";

export const secureRandom: Random = randomFrom(() => crypto.getRandomValues(new Uint32Array(1))[0]);

const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ID_LENGTH = 16;

export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[secureRandom.below(alphabet.length)]).join("");
}

/** 95 unguessable bits, in letters and digits alone so that chat apps keep a link whole. */
export function newId(): string {
  return randomText(ID_ALPHABET, ID_LENGTH);
}

export function isId(text: string): boolean {
  return text.length === ID_LENGTH && /^[a-z0-9]+$/i.test(text);
}
