import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { seededRandom } from "../../../shared/random.ts";
import { sightOf } from "../../../shared/self-play.ts";
import { type Action, perform } from "../../../shared/table/actions.ts";
import { type Command, type LoggedMove, logOf } from "../../../shared/table/draft.ts";
import { rematchOf } from "../../../shared/table/lobby/rematch.ts";
import { ORGANISER } from "../../../shared/table/notifications/outbox.ts";
import {
  openOrdered,
  orderedTable,
  reportOf,
  type TableOrder,
} from "../../../shared/table/organised.ts";
import { erasePlayer, mergePlayer } from "../../../shared/table/people/profiles.ts";
import { NO_TALK } from "../../../shared/table/people/talk.ts";
import { submitMove } from "../../../shared/table/play/moves.ts";
import type { Profile, TableState } from "../../../shared/table/state.ts";
import { nextDue, settle } from "../../../shared/table/time/due.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { transact } from "../../../shared/table/transaction.ts";
import { sceneOf } from "../../../shared/table/views/snapshot.ts";
import { summaryOf } from "../../../shared/table/views/summary.ts";
import { DAY, SECOND } from "../../../shared/time.ts";
import { game } from "../games/literature/positions.ts";

const PLAYERS = ["0", "1", "2", "3"];

function profile(id: string): Profile {
  return { id, rev: 0, name: id, rest: NO_REST, reachable: true, signedOut: [] };
}

/** A club's table, at which each player's id is their seat. */
function opened(change: Partial<TableOrder> = {}) {
  const order: TableOrder = {
    id: "table",
    game: game.id,
    options: game.presets[0].options,
    secondsPerMove: DAY / SECOND,
    organiser: { kind: "club", id: "club", name: "Otters" },
    seats: PLAYERS.map(profile),
    ...change,
  };
  const at = { table: orderedTable(order, game, "0".repeat(64), 0), now: 0 };
  const moves: LoggedMove[] = [];
  const random = seededRandom(1);
  /** Gives the code of a refusal. */
  function run(command: Command) {
    const around = { game, now: at.now, log: logOf(moves), readTalk: () => NO_TALK };
    const result = transact(at.table, { ...around, random, botPace: 1 }, command);
    if (!result.ok) return result.code;
    at.table = result.value.table;
    moves.push(...result.value.moves);
    return undefined;
  }
  run(openOrdered);
  const see = () => sceneOf(at.table, game, null);
  return {
    at,
    run,
    see,
    act: (by: string, action: Action) => run((draft) => perform(draft, by, action)),
    move() {
      const [seat] = see().waitingOn;
      const chosen = game.bot(
        "easy",
        sightOf(game, at.table.play?.state ?? {}, seat, moves),
        random,
      );
      const request = {
        id: `m${moves.length}`,
        seen: moves.length,
        move: game.print(chosen ?? {}),
      };
      return run((draft) => submitMove(draft, String(seat), request));
    },
    ring() {
      at.now = nextDue(at.table);
      run(settle);
    },
    /** Empties the outbox, and gives the report if one was owed. */
    report() {
      const isOwed = ORGANISER in at.table.outbox;
      at.table = { ...at.table, outbox: {} };
      return isOwed ? reportOf(at.table, game) : null;
    },
  };
}

test("a club's table begins at once, tells everyone, and links back", () => {
  const { at, see } = opened({ seats: [profile("0"), "easy", profile("2"), "easy"] });
  const club = { id: "club", name: "Otters" };
  expect(see()).toMatchObject({ status: "playing", host: null, organised: true, club });
  expect(new Set(see().seats.map((seat) => "name" in seat && seat.name)).size).toBe(4);
  expect(summaryOf(at.table, game, "2")).toMatchObject({ club });
  for (const id of ["0", "2"]) expect(at.table.outbox[id].notices[0].kind).toBe("start");
});

test("nobody becomes its host, and no seat can be asked for or offered", () => {
  const { act, run, see } = opened();
  run((draft) => erasePlayer(draft, "0"));
  expect(see().host).toBeNull();
  expect(act("1", { type: "offer", seat: 0 })).toBe("not-host");
  expect(act("visitor", { type: "ask-seat" })).toBe("seats-fixed");
});

test("no move owes a report until the last", () => {
  const { move, report, see } = opened();
  expect(report()).toMatchObject({ status: "playing", outcome: null });
  while (see().status === "playing") {
    expect(report()).toBeNull();
    expect(move()).toBeUndefined();
  }
  expect(report()).toMatchObject({ status: "over", outcome: see().outcome, scores: see().scores });
});

test("a reminder, a resignation, a merge and a deletion are each reported", () => {
  const { act, report, ring, run, see } = opened();
  report();
  ring();
  expect(report()?.holdingUp).toEqual([{ seat: see().waitingOn[0], turn: 0, deadline: DAY }]);
  act("1", { type: "resign" });
  expect(report()?.seats[1].presence).toBe("resigned");
  run((draft) => mergePlayer(draft, "2", profile("heir")));
  expect(report()?.seats[2].player).toBe("heir");
  run((draft) => erasePlayer(draft, "3"));
  expect(report()?.seats[3]).toEqual({ player: null, name: "", presence: "absent" });
});

test("a game that everyone has left is abandoned within weeks", () => {
  const { at, report, ring, see } = opened();
  while (!see().shelved) ring();
  const shelvedAt = at.now;
  while (see().status === "playing") ring();
  expect(at.now - shelvedAt).toBe(LIMITS.shelvedDays * DAY);
  expect(report()).toMatchObject({ status: "over", ending: { reason: "abandoned" } });
});

test("its rematch is an ordinary table", () => {
  const rematch = rematchOf(opened().at.table, game, { id: "next", seed: "1" }, "2", 0);
  expect([rematch.host, rematch.organiser]).toEqual(["2", undefined]);
});

describe("at a live pace", () => {
  const live = { secondsPerMove: 60 };
  const READY: Action = { type: "ready", ready: true };

  test("it begins once all are ready, however early some said so", () => {
    const { act, at, see } = opened(live);
    for (const id of PLAYERS.slice(1)) act(id, READY);
    act("1", { type: "start" });
    expect(see().status).toBe("open");
    at.now = LIMITS.gatherSeconds * SECOND - 1;
    act("0", READY);
    expect(see().status).toBe("playing");
  });

  test("it closes without those who never came, and names them", () => {
    const { act, at, report, ring, see } = opened(live);
    const { gatherBy } = see();
    for (const id of ["0", "2"]) act(id, READY);
    ring();
    expect([at.now, report()]).toMatchObject([gatherBy, { status: "closed", missing: ["1", "3"] }]);
  });

  test("it closes when someone leaves, and names them", () => {
    const { act, report } = opened(live);
    act("3", { type: "leave" });
    expect(report()).toMatchObject({ status: "closed", missing: ["3"] });
  });

  describe("for strangers", () => {
    const open = { ...live, organiser: { kind: "queue", id: "queue" } } as const;
    const holders = ({ seats }: TableState) =>
      seats.map((one) => (one.kind === "person" ? one.presence : one.kind));

    test("it begins with stand-ins for those who never came, who are told", () => {
      const { act, at, report, ring, see } = opened(open);
      for (const id of ["0", "2"]) act(id, READY);
      ring();
      expect(at.table.outbox["1"].notices.map(({ kind }) => kind)).toContain("stand-in");
      expect([see().status, see().ready, report()]).toEqual(["playing", undefined, null]);
      expect(holders(at.table)).toEqual(["here", "absent", "here", "absent"]);
      expect(at.table.play?.turns.filter(({ seat, clock }) => clock && seat % 2)).toEqual([]);
    });

    test("a bot replaces someone who leaves, and the others' answers and wait stand", () => {
      const { act, at, see } = opened(open);
      const { gatherBy } = see();
      for (const id of ["0", "1"]) act(id, READY);
      at.now = SECOND;
      act("3", { type: "leave" });
      expect(see()).toMatchObject({ status: "open", gatherBy, ready: { seats: [0, 1, 3] } });
      act("2", { type: "leave" });
      expect([see().status, ...holders(at.table)]).toEqual([
        "playing",
        "here",
        "here",
        "bot",
        "bot",
      ]);
    });

    test("it closes if nobody comes, or everyone leaves", () => {
      const [silent, left] = [opened(open), opened(open)];
      silent.ring();
      for (const id of PLAYERS) left.act(id, { type: "leave" });
      expect([silent.report()?.status, left.report()?.status]).toEqual(["closed", "closed"]);
    });
  });

  test("those known to be present are not asked", () => {
    expect(opened({ ...live, present: true }).see().status).toBe("playing");
  });
});
