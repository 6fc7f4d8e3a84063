import { randomId } from "../shared/ids.ts";
import { randomFrom, type Random } from "../shared/random.ts";

export const secureRandom: Random = randomFrom(() => crypto.getRandomValues(new Uint32Array(1))[0]);

export function newId(): string {
  return randomId(secureRandom);
}
