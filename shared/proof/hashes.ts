import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { randomText } from "../ids.ts";
import { randomFrom, type Random } from "../random.ts";

/** Stored records depend on every formula here, and on each game's `deal`. A change needs a new version. */
export const PROOF_VERSION = 1;

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function newSeed(random: Random): string {
  return randomText("0123456789abcdef", 64, random);
}

/** The chance behind a deal. The players' parts are sorted, so that moving seats changes nothing. */
export function dealRandom(seed: string, entropy: readonly (string | null)[]): Random {
  const parts = entropy.filter((part) => part !== null).toSorted();
  let words: number[] = [];
  let block = 0;
  return randomFrom(() => {
    if (words.length === 0) {
      const hash = hashOf(`deal:${seed}:${parts.join(",")}:${block++}`);
      words = (hash.match(/.{8}/g) ?? []).map((word) => Number.parseInt(word, 16));
    }
    return words.shift() ?? 0;
  });
}

/** What is published of a hidden move. Its salt stays secret for as long as the seed does. */
export function sealOf(seed: string, n: number, seat: number, notation: string): string {
  const salt = hashOf(`salt:${seed}:${n}`);
  return hashOf(`${salt}:${seat}:${notation}`);
}
