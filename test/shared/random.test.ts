import { expect, test } from "vitest";
import { pick, randomFrom, seededRandom, shuffled } from "../../shared/random.ts";

function draws(seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: 20 }, () => random.fraction());
}

test("a seed repeats its numbers, and its neighbour shares none of them", () => {
  expect(draws(1)).toEqual(draws(1));
  expect(new Set([...draws(1), ...draws(2)]).size).toBe(40);
});

test("a word that would favour small numbers is drawn again", () => {
  const words = [2 ** 32 - 1, 5];
  expect(randomFrom(() => words.shift() ?? 0).below(3)).toBe(2);
});

test("a fraction runs from 0 to just under 1", () => {
  expect(randomFrom(() => 0).fraction()).toBe(0);
  expect(randomFrom(() => 2 ** 32 - 1).fraction()).toBeLessThan(1);
});

test("a shuffle gives every order equally often and leaves its input alone", () => {
  const random = seededRandom(1);
  const items = Object.freeze(["a", "b", "c"]);
  const orders = Array.from({ length: 30_000 }, () => shuffled(items, random).join(""));
  const counts = [...new Set(orders)].map((order) => orders.filter((one) => one === order).length);
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 5000)).toBeLessThan(250);
});

test("pick reaches every item, and throws when there is none", () => {
  const random = seededRandom(1);
  expect(new Set(Array.from({ length: 50 }, () => pick([1, 2, 3], random))).size).toBe(3);
  expect(() => pick([], random)).toThrow(RangeError);
});
