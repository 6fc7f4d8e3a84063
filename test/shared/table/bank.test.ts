import { expect, test } from "vitest";
import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import { findGame } from "../../../shared/games/index.ts";
import { seededRandom } from "../../../shared/random.ts";
import { type Action, perform } from "../../../shared/table/actions.ts";
import { logOf } from "../../../shared/table/draft.ts";
import { submitMove } from "../../../shared/table/play/moves.ts";
import { makeUpForOutages } from "../../../shared/table/time/outages.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { snapshotOf } from "../../../shared/table/views/snapshot.ts";
import { DAY, HOUR, SECOND } from "../../../shared/time.ts";

const [INCREMENT, BANK] = [2 * HOUR, 10 * HOUR];

function bankedTable(rest = NO_REST) {
  const game = findGame("fish-eat-fish")!;
  const pace = { secondsPerMove: INCREMENT / SECOND, bankSeconds: BANK / SECOND };
  const request = { game: game.id, seats: 2, autoStart: true, ...pace };
  const at = seatedTable(game, request, rest, seededRandom(1), 0);
  const see = (seat = 0) => snapshotOf(at.table, game, logOf(at.moves), `${seat}`);
  function move(seat = see().waitingOn[0]) {
    const seen = at.moves.length;
    at.run((draft) =>
      submitMove(draft, `${seat}`, { id: `${seen}`, seen, move: see(seat).legal[0] }),
    );
  }
  function playUntil(done: () => boolean) {
    while (!done()) move();
  }
  const bank = (seat: number) => see().banks![seat]! * SECOND;
  const timeOf = (seat: number) => see().deadlines[see().waitingOn.indexOf(seat)]! - at.now;
  return { at, see, move, playUntil, bank, timeOf, first: see().waitingOn[0] };
}

test.each([
  ["a slow move draws on the bank", 5 * HOUR, 7 * HOUR],
  ["a move within the increment leaves a full bank full, and no fuller", HOUR, BANK],
])("%s", (_, taken, left) => {
  const { at, see, move, playUntil, bank, timeOf, first } = bankedTable();
  expect(timeOf(first)).toBe(BANK + INCREMENT);
  at.advanceTo(taken);
  move();
  expect(bank(first)).toBe(left);
  playUntil(() => see().waitingOn.includes(first));
  expect(timeOf(first)).toBe(bank(first) + INCREMENT);
});

test("an empty bank leaves the increment, which quick moves save up again", () => {
  const { at, see, move, playUntil, bank, timeOf, first } = bankedTable();
  at.advanceTo(BANK + INCREMENT);
  expect(at.moves[0]).toMatchObject({ seat: first, by: "timeout" });
  playUntil(() => see().waitingOn.includes(first));
  expect([bank(first), timeOf(first)]).toEqual([0, INCREMENT]);
  at.advanceTo(at.now + HOUR / 2);
  move(first);
  expect(bank(first)).toBe(1.5 * HOUR);
});

test("sleep costs nothing from the bank", () => {
  const sleep = { from: "01:00", to: "09:00" };
  const { at, move, bank, first } = bankedTable({ ...NO_REST, sleep });
  at.advanceTo(13 * HOUR);
  move();
  expect(bank(first)).toBe(7 * HOUR);
});

test("an outage costs nothing from the bank", () => {
  const { at, move, bank, first } = bankedTable();
  at.now = 5 * HOUR + DAY;
  at.run((draft) => makeUpForOutages(draft, [{ from: 5 * HOUR, to: at.now }]));
  move();
  expect(bank(first)).toBe(7 * HOUR);
});

test("a pause costs nothing from the bank, and time that is given is banked", () => {
  const { at, move, bank, first } = bankedTable();
  const ask = (seat: number, action: Action) =>
    at.run((draft) => perform(draft, `${seat}`, action));
  at.advanceTo(5 * HOUR);
  ask(1 - first, { type: "more-time", seat: first });
  ask(0, { type: "propose", kind: "pause" });
  ask(1, { type: "answer", agree: true });
  at.advanceTo(at.now + DAY);
  ask(0, { type: "resume" });
  move();
  expect(bank(first)).toBe(9 * HOUR);
});

test("two who are awaited at once each spend their own bank", () => {
  const { at, see, move, playUntil, bank, timeOf } = bankedTable();
  playUntil(() => see().waitingOn.length === 2);
  at.advanceTo(3 * HOUR);
  move(0);
  expect([bank(0), bank(1), timeOf(1)]).toEqual([9 * HOUR, BANK, 9 * HOUR]);
});
