import { expect, test } from "vitest";
import { summaryOf } from "../../../shared/table/views/summary.ts";
import { stagedTable } from "./staged-table.ts";

test("a bystander's row is sent when the score changes, and not for a turn", () => {
  const { at, move } = stagedTable();
  at.table = { ...at.table, secondsPerMove: 86_400 };
  function bystanderAfter(seat: number, notation: string) {
    at.table = { ...at.table, outbox: {} };
    move(seat, notation);
    return "3" in at.table.outbox ? summaryOf(at.table, at.game, "3") : "not sent";
  }
  expect(bystanderAfter(0, "ask 1 4S")).toBe("not sent");
  expect(bystanderAfter(0, "ask 1 5S")).toBe("not sent");
  expect(summaryOf(at.table, at.game, "3")).not.toHaveProperty("waitingFor");
  expect(summaryOf(at.table, at.game, "1")).toMatchObject({ awaited: "move", turn: 2 });
  expect(bystanderAfter(2, "claim low-S 2 2 2 2 2 2")).toMatchObject({
    score: { yours: 1, rival: 0 },
  });
});

test("among three people, a row names who is awaited", () => {
  const { at } = stagedTable();
  const seats = at.table.seats.with(2, { kind: "bot", name: "Bot", level: "easy" });
  const table = { ...at.table, seats, secondsPerMove: 86_400 };
  expect(summaryOf(table, at.game, "3")).toMatchObject({ waitingFor: ["Seat 0"] });
});

test("a live game's row goes without them, so a bystander is sent nothing", () => {
  const { at, move } = stagedTable();
  at.table = { ...at.table, secondsPerMove: 60, outbox: {} };
  move(0, "ask 1 5S");
  expect(Object.keys(at.table.outbox)).toEqual(["0", "1"]);
  expect(summaryOf(at.table, at.game, "3")).not.toHaveProperty("score");
});
