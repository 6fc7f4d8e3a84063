import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { outcomeOf } from "./record/sample.ts";

const FOLDER = new URL("../cases/", import.meta.url);

function withSortedHands(position: { hands?: string[][] }) {
  const { hands } = position;
  return hands ? { ...position, hands: hands.map((hand) => hand.toSorted()) } : position;
}

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith(".jsonl")))("%s", (file) => {
  for (const line of readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n")) {
    const { name, record, expect: expected } = JSON.parse(line);
    test(`${name}`, () => {
      const { position = {}, ...fields } = expected;
      const outcome = outcomeOf(JSON.stringify(record));
      expect(outcome).toMatchObject(fields);
      const actual = new Map(Object.entries(withSortedHands(outcome.ok ? outcome.position : {})));
      for (const [part, value] of Object.entries(withSortedHands(position))) {
        expect(actual.get(part), part).toEqual(value);
      }
    });
  }
});
