import { expect, test } from "vitest";
import { createReceipts } from "../../../web/client/table/receipts.ts";

test.each([
  ["news that owes no notification is not acknowledged", "shown 1, shown 2", []],
  [
    "a revision is acknowledged once it is shown, and once only",
    "asked 2, shown 1, shown 2, shown 3",
    [2],
  ],
  ["a revision that was shown before the server asked is acknowledged", "shown 2, asked 2", [2]],
  ["a hidden page acknowledges nothing", "shown 1, asked 2, asked 3", []],
  ["an earlier answer does not settle a later question", "asked 2, asked 3, shown 2, shown 3", [3]],
  [
    "an acknowledgement that could not leave is sent later",
    "asked 2, up 0, shown 2, up 1, shown 2",
    [2],
  ],
])("%s", (_, steps, expected) => {
  const sent: number[] = [];
  let up = true;
  const receipts = createReceipts((rev) => up && sent.push(rev) > 0);
  for (const [name, value] of steps.split(", ").map((step) => step.split(" "))) {
    if (name === "up") up = value === "1";
    else receipts[name as "asked" | "shown"](Number(value));
  }
  expect(sent).toEqual(expected);
});
