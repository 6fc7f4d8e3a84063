import { expect, test } from "vitest";
import { literature } from "../../shared/games/literature/index.ts";
import { LIMITS } from "../../shared/limits.ts";
import {
  afterOpening,
  afterSeating,
  emptyQueue,
  nextDue,
  placesToCheck,
  standingOf,
  withoutPlaces,
  withPlace,
} from "../../shared/queue/queue.ts";
import { seededRandom } from "../../shared/random.ts";
import { NO_REST } from "../../shared/table/time/rest.ts";
import { DAY } from "../../shared/time.ts";

const EMPTY = emptyQueue({ game: literature.id, secondsPerMove: 86_400 });

const place = (id, more = {}) => ({
  ticket: id,
  player: id,
  since: 0,
  until: 2 * DAY,
  botsNow: false,
  ...more,
});
const candidate = (id, more = {}) => ({
  ticket: id,
  player: id,
  profile: { id, rev: 0, name: id, rest: NO_REST, reachable: true, signedOut: [] },
  blocked: [],
  formerIds: [],
  ...more,
});

/** Each letter is a player, who joins a millisecond after the one before. */
const queueOf = (ids) =>
  Array.from(ids).reduce(
    (queue, id, since) => withPlace(queue, place(id, { since }), since),
    EMPTY,
  );

function seat(queue, now, more = {}) {
  const candidates = queue.waiting.map(({ player }) => candidate(player, more[player]));
  return afterSeating(queue, literature, candidates, now, seededRandom(1));
}

const tablesOf = ({ orders }) =>
  orders.map(({ seats }) =>
    seats
      .flatMap((one) => one.id ?? [])
      .toSorted()
      .join(""),
  );

test("those who have waited longest get the table", () => {
  const queue = seat(queueOf("abcdefg"), 10);
  expect(tablesOf(queue)).toEqual(["abcdef"]);
  expect(standingOf(queue, "g", 10)).toEqual({ status: "waiting", waiting: 1 });
});

test("too few are left alone until the first has waited a day, and then share bots", () => {
  const early = seat(queueOf("abc"), 10);
  expect([placesToCheck(early, literature, 10), tablesOf(early), nextDue(early)]).toEqual([
    [],
    [],
    DAY,
  ]);
  expect(tablesOf(seat(early, DAY))).toEqual(["abc"]);
});

test("one person's asking for bots leaves the others waiting", () => {
  const queue = seat(withPlace(queueOf("abc"), place("b", { botsNow: true }), 10), 10);
  expect([tablesOf(queue), queue.waiting.length]).toEqual([["b"], 2]);
});

test("a block parts two people, under any id that the blocked one has had", () => {
  const more = { a: { blocked: ["guest"] }, b: { formerIds: ["guest"] } };
  expect(tablesOf(seat(queueOf("abcdefg"), 10, more))).toEqual(["acdefg"]);
});

test("someone who left while the players were being asked is not seated", () => {
  const queue = withoutPlaces(queueOf("abcdef"), [place("f")]);
  const asked = Array.from("abcdef", (id) => candidate(id));
  expect(tablesOf(afterSeating(queue, literature, asked, 10, seededRandom(1)))).toEqual([]);
});

test("a ticket that is seated cannot wait again, and names its table once that is open", () => {
  const queue = seat(queueOf("abcdef"), 10);
  const [{ id }] = queue.orders;
  expect(withPlace(queue, place("a"), 11)).toBe(queue);
  expect(standingOf(queue, "a", 11)).toEqual({ status: "opening" });
  const opened = afterOpening(queue, id, 12);
  expect(standingOf(opened, "a", 12)).toEqual({ status: "seated", table: id });
  expect(Object.keys(opened.outbox).toSorted().join("")).toBe("abcdef");
  expect(afterOpening(opened, id, 13)).toBe(opened);
});

test("a full queue takes nobody until places lapse", () => {
  const full = queueOf(Array.from({ length: LIMITS.queuePlaces }, (_, n) => `${n}`));
  const late = place("late", { until: 3 * DAY });
  expect(withPlace(full, late, DAY)).toBe(full);
  expect(withPlace(full, late, 2 * DAY).waiting).toEqual([late]);
});
