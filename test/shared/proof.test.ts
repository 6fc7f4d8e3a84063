import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { findGame } from "../../shared/games/index.ts";
import { dealRandom, sealOf } from "../../shared/proof/hashes.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const fish = findGame("literature");
const deal = (seed, entropy) => fish.deal(6, fish.presets[0].options, dealRandom(seed, entropy));

test("the formulas are the documented ones", () => {
  const word = Number.parseInt(sha256("deal:ab:1,2:0").slice(0, 8), 16);
  expect(dealRandom("ab", ["2", null, "1"]).below(2 ** 32)).toBe(word);
  expect(sealOf("ab", 7, 1, "card 3")).toBe(sha256(`${sha256("salt:ab:7")}:1:card 3`));
});

test("a seed's deals never change, since stored records are checked against them", () => {
  const sea = findGame("fish-eat-fish");
  const setUp = sea.deal(3, { ...sea.presets[0].options, setup: "random" }, dealRandom("ab", []));
  expect([deal("ab", ["1"]), setUp].map((start) => sha256(JSON.stringify(start)).slice(0, 12)))
    .toMatchInlineSnapshot(`
    [
      "d413fd7d0528",
      "29b05062fa0e",
    ]
  `);
});

test("under one seed, a player's randomness sends each card to each seat equally often", () => {
  const deals = 6000;
  const counts = new Map();
  const tally = (key) => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (let n = 0; n < deals; n++) {
    const { first, hands } = deal("ab", [n.toString(16)]);
    tally(`first ${first}`);
    // Counted from the first player, so that drawing one cannot even out a biased shuffle.
    for (const [seat, hand] of hands.entries())
      for (const card of hand) tally(`${card} ${(seat + 6 - first) % 6}`);
  }
  const expected = deals / 6;
  const chiSquared = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(counts.size).toBe(49 * 6);
  // With a mean of 245, a fair shuffle falls outside these bounds about once in a thousand seeds.
  expect(chiSquared).toBeGreaterThan(175);
  expect(chiSquared).toBeLessThan(325);
});
