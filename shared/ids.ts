import type { Random } from "./random.ts";

const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ID_LENGTH = 16;

export function randomText(alphabet: string, length: number, random: Random): string {
  return Array.from({ length }, () => alphabet[random.below(alphabet.length)]).join("");
}

/** 95 bits, in letters and digits alone so that chat apps keep a link whole. */
export function randomId(random: Random): string {
  return randomText(ID_ALPHABET, ID_LENGTH, random);
}

export function isId(text: string): boolean {
  return text.length === ID_LENGTH && /^[a-z0-9]+$/i.test(text);
}
