import { expect, test } from "vitest";
import {
  afterAttempts,
  keyOf,
  keysDue,
  nextSending,
  type Outbox,
  owe,
  recipientOf,
} from "../../shared/outbox.ts";

function owing(...keys: string[]): { rev: number; outbox: Outbox } {
  const owner = { rev: 1, outbox: {} };
  for (const [at, key] of keys.entries()) owe(owner, key, at);
  return owner;
}

test.each(["player", "table", "club", "queue", "webhook"] as const)("a key names a %s", (kind) => {
  expect(recipientOf(keyOf(kind, "a-1"))).toEqual({ kind, id: "a-1" });
});

test("what arrives is forgotten, and what fails waits longer each time", () => {
  let { outbox } = owing("a", "b");
  outbox = afterAttempts(outbox, [{ key: "a", sent: outbox.a, arrived: true }], 10);
  const waits = [1, 2, 3].map(() => {
    outbox = afterAttempts(outbox, [{ key: "b", sent: outbox.b, arrived: false }], 10);
    return nextSending(outbox) - 10;
  });
  expect([Object.keys(outbox), waits]).toEqual([["b"], [2000, 4000, 8000]]);
});

test("an entry that is owed again while on its way stays, even at the same revision", () => {
  const owner = owing("a");
  const sent = owner.outbox.a;
  owe(owner, "a", 0);
  expect(afterAttempts(owner.outbox, [{ key: "a", sent, arrived: true }], 0)).toEqual(owner.outbox);
});

test("a round takes the twenty that have been due longest", () => {
  const keys = Array.from({ length: 30 }, (_, n) => `p${30 - n}`);
  const { outbox } = owing(...keys);
  expect(keysDue(outbox, 100)).toEqual(keys.slice(0, 20));
  expect(keysDue(outbox, 1)).toEqual(keys.slice(0, 2));
});
