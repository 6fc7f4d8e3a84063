import { describe, expect, test } from "vitest";
import { seatedTable, type VirtualTable } from "../../../scripts/simulate/virtual-table.ts";
import { seededRandom } from "../../../shared/random.ts";
import { type Action, perform } from "../../../shared/table/actions.ts";
import { logOf } from "../../../shared/table/draft.ts";
import { worded } from "../../../shared/table/notifications/words.ts";
import { handToBot } from "../../../shared/table/people/absence.ts";
import { mergePlayer, updateProfile } from "../../../shared/table/people/profiles.ts";
import { NO_TALK } from "../../../shared/table/people/talk.ts";
import { submitMove } from "../../../shared/table/play/moves.ts";
import { settle } from "../../../shared/table/time/due.ts";
import { hasHadOutage, makeUpForOutages } from "../../../shared/table/time/outages.ts";
import { NO_REST, type Rest } from "../../../shared/table/time/rest.ts";
import { companyOf } from "../../../shared/table/views/company.ts";
import { snapshotOf } from "../../../shared/table/views/snapshot.ts";
import { summaryOf } from "../../../shared/table/views/summary.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../shared/time.ts";
import { game } from "../games/literature/positions.ts";
import { stagedTable } from "./staged-table.ts";

const SEATS = [0, 1, 2, 3];

function profile(id: string, rest = NO_REST) {
  return { id, rev: 1, name: id, rest, reachable: true, signedOut: [] };
}

function newTable(time: number | null = 10 * HOUR, rest: Rest = NO_REST, bankSeconds?: number) {
  const secondsPerMove = time && time / SECOND;
  const request = { game: game.id, seats: 4, options: {}, autoStart: true, secondsPerMove };
  return seatedAt(seatedTable(game, { ...request, bankSeconds }, rest, seededRandom(1), 0));
}

function seatedAt(at: VirtualTable) {
  const see = (seat = 0) => snapshotOf(at.table, game, logOf(at.moves), `${seat}`);
  /** Gives the refusal's code, if there is one. */
  function act(by: number | string, action: Action) {
    let code: string | undefined;
    const before = at.table;
    at.run((draft) => void (code = perform(draft, `${by}`, action)?.code));
    if (code) expect(at.table).toEqual(before);
    return code;
  }
  const propose = (by: number, kind: "pause" | "call-off" = "pause") =>
    act(by, { type: "propose", kind });
  const answer = (by: number | string, agree = true, proposal?: number) =>
    act(by, { type: "answer", agree, proposal });
  const [mover] = see().waitingOn;
  return {
    at,
    see,
    act,
    propose,
    answer,
    mover,
    rival: (mover + 1) % 4,
    deadline: () => see().deadlines[0],
    resume: () => act(0, { type: "resume" }),
    agreeTo(kind: "pause" | "call-off", seats = SEATS) {
      for (const seat of seats) propose(seat, kind);
    },
    leave: (seat: number) =>
      at.run((draft) => {
        const { play, seats } = draft.table;
        const person = seats[seat];
        if (play && person.kind === "person") handToBot(draft, play, { seat, person }, "absent");
      }),
    told(seat: number) {
      const around = { game, now: at.now, log: logOf(at.moves), readTalk: () => NO_TALK };
      const notices = at.table.outbox[seat]?.notices ?? [];
      return worded(at.table, around, `${seat}`, notices).map(({ body }) => body);
    },
  };
}

describe("a proposal", () => {
  test("takes effect with the last person's yes, and holds no clock meanwhile", () => {
    const { see, propose, answer, deadline, told } = newTable();
    propose(0);
    expect(told(1).join()).toContain("Seat 0 proposes a pause.");
    answer(1);
    answer(1);
    answer(2);
    expect(told(1).join()).not.toContain("proposes");
    expect(see()).toMatchObject({ paused: false, proposal: { agreed: [0, 1, 2], waitingOn: [3] } });
    expect(deadline()).toBe(10 * HOUR);
    answer(3);
    expect(see()).toMatchObject({ paused: true, proposal: null, status: "playing" });
  });

  test("refuses a spectator, a stand-in, a stale answer and a second proposal", () => {
    const { see, propose, answer, leave, resume } = newTable();
    expect(answer(1)).toBe("no-proposal");
    propose(0);
    const first = see().proposal?.id;
    answer(1, false);
    propose(1, "call-off");
    leave(3);
    expect([
      answer("x"),
      answer(3),
      propose(3),
      answer(2, true, first),
      propose(2),
      resume(),
    ]).toEqual(["not-seated", "no-vote", "no-vote", "stale", "proposal-open", "not-paused"]);
  });

  test("closes with one no, which its proposer is told of", () => {
    const { see, propose, answer, told } = newTable();
    propose(0);
    answer(2, false);
    expect(see(0)).toMatchObject({ proposal: null, turnedDown: { kind: "pause", seat: 2 } });
    expect(see(1).turnedDown).toBeUndefined();
    expect(told(0).join()).toContain("Seat 2 said no to a pause.");
  });

  test.each([
    [14 * DAY, 3 * DAY],
    [30 * MINUTE, 5 * MINUTE],
  ])("at %i ms a move lapses after %i", (pace, life) => {
    const { at, see, propose, answer } = newTable(pace);
    propose(0);
    at.advanceTo(life - 1);
    expect(see().proposal).not.toBeNull();
    at.advanceTo(life);
    expect(answer(1)).toBe("no-proposal");
    expect(see().proposal).toBeNull();
  });

  test("that fails or is withdrawn makes its proposer wait, twice as long each time", () => {
    const { at, propose, answer } = newTable(null);
    for (const wait of [12 * HOUR, DAY, 2 * DAY]) {
      expect(propose(0)).toBeUndefined();
      answer(wait === DAY ? 0 : 1, false);
      at.advanceTo(at.now + wait - 1);
      expect(propose(0)).toBe("too-soon");
      at.advanceTo(at.now + 1);
    }
  });

  test("is carried when the last who had not answered resigns, and closes when its proposer leaves", () => {
    const { see, act, agreeTo, propose, leave } = newTable();
    agreeTo("pause", [0, 1, 2]);
    act(3, { type: "resign" });
    expect(see().paused).toBe(true);
    propose(1, "call-off");
    leave(1);
    expect(see()).toMatchObject({ proposal: null, status: "playing" });
  });

  test("needs a new yes from whoever comes back or takes over, but not from an heir", () => {
    const { at, see, act, agreeTo, leave } = newTable();
    agreeTo("call-off", [0, 1, 2]);
    at.run((draft) => mergePlayer(draft, "0", profile("heir")));
    leave(1);
    leave(2);
    act(1, { type: "return" });
    act("heir", { type: "offer", seat: 2 });
    const [{ key }] = snapshotOf(at.table, game, logOf([]), "heir").offers;
    act("new", { type: "take-over", profile: profile("new"), key });
    expect(see().proposal).toMatchObject({ agreed: [0], waitingOn: [1, 2, 3] });
  });

  test("from the only person present takes effect at once", () => {
    const { see, propose, leave } = newTable();
    [1, 2, 3].forEach(leave);
    propose(0);
    expect(see().paused).toBe(true);
  });
});

test("a game that is called off has no winner, and no loser but one who had resigned", () => {
  const { at, see, act, agreeTo, told } = newTable();
  act(3, { type: "resign" });
  agreeTo("pause", [0, 1, 2]);
  agreeTo("call-off", [0, 1, 2]);
  expect(see()).toMatchObject({ status: "over", paused: false, winners: [] });
  expect(see().ending).toEqual({ reason: "called-off" });
  const verdicts = SEATS.map((seat) => summaryOf(at.table, game, `${seat}`)?.outcome);
  expect(verdicts).toEqual([null, null, null, "lost"]);
  expect(SEATS.map((seat) => companyOf(at.table, game, `${seat}`)?.result)).toEqual(verdicts);
  expect(told(0)).toEqual(["The game was called off by agreement. Seat 3 resigned. Nobody wins."]);
});

describe("a pause", () => {
  test("stops moves, nudges, gifts, reminders and timeouts, and shows in the list", () => {
    const { at, see, act, agreeTo, mover, rival, told } = newTable();
    const [move] = see(mover).legal;
    agreeTo("pause");
    at.advanceTo(29 * DAY);
    expect(() =>
      at.run((draft) => submitMove(draft, `${mover}`, { id: "a", seen: 0, move })),
    ).toThrow("paused");
    for (const type of ["nudge", "stand-in", "more-time"] as const)
      expect(act(rival, { type, seat: mover })).toBe("paused");
    expect(see(mover)).toMatchObject({ moveCount: 0, legal: [], deadlines: [null] });
    expect(summaryOf(at.table, game, `${mover}`)).toMatchObject({ paused: true, yourMove: false });
    expect(told(mover).join()).not.toContain("Your move");
    expect(hasHadOutage(at.table, [], at.now)).toBe(false);
  });

  test.each([
    ["a short break in a live game", MINUTE, 5 * MINUTE, 2 * MINUTE],
    ["a night in a live game", MINUTE, 12 * HOUR, 3 * HOUR],
    ["a moment", DAY, SECOND, HOUR],
    ["a week", DAY, 7 * DAY, 12 * HOUR],
  ])("of %s gives notice, and then the time that was left", (_, pace, length, notice) => {
    const { at, agreeTo, resume, deadline } = newTable(pace);
    at.advanceTo(pace / 4);
    agreeTo("pause");
    at.advanceTo(at.now + length);
    resume();
    expect(deadline()).toBe(at.now + notice + pace * 0.75);
  });

  test("ends by itself after 30 days, and tells everyone", () => {
    const { at, see, agreeTo, deadline, rival, told } = newTable();
    agreeTo("pause");
    at.advanceTo(30 * DAY);
    expect(see().paused).toBe(false);
    expect(deadline()).toBe(30 * DAY + 22 * HOUR);
    expect(told(rival)).toContain("The pause is over. The clocks go on in 12 hours.");
  });

  test("whose end finds the site down costs nobody the time that they had left", () => {
    const { at, agreeTo, deadline } = newTable();
    agreeTo("pause");
    at.now = 31 * DAY;
    at.run(settle);
    expect(deadline()).toBe(31 * DAY + 22 * HOUR);
  });

  test("adds nothing to a time bank", () => {
    const { at, see, agreeTo, resume, mover } = newTable(HOUR, NO_REST, DAY / SECOND);
    at.advanceTo(5 * HOUR);
    agreeTo("pause");
    at.advanceTo(3 * DAY);
    resume();
    const [move] = see(mover).legal;
    at.run((draft) => submitMove(draft, `${mover}`, { id: "a", seen: 0, move }));
    expect(see().banks?.[mover]).toBe((20 * HOUR) / SECOND);
  });

  test("keeps an idle game from being abandoned", () => {
    const { at, see, agreeTo } = newTable(null);
    at.advanceTo(364 * DAY);
    agreeTo("pause");
    at.advanceTo(400 * DAY);
    expect(see().status).toBe("playing");
  });

  test("keeps waking time across sleep hours", () => {
    const rest = { ...NO_REST, sleep: { from: "00:00", to: "08:00" } };
    const { at, agreeTo, resume, deadline } = newTable(10 * HOUR, rest);
    at.advanceTo(12 * HOUR);
    agreeTo("pause");
    at.advanceTo(3 * DAY + 10 * HOUR);
    resume();
    expect(deadline()).toBe(4 * DAY + 12 * HOUR);
  });

  test.each([
    ["ends within it gives nothing", 2 * DAY, 5 * DAY + 22 * HOUR],
    ["outlasts it holds the clock on", 8 * DAY, 8 * DAY + 10 * HOUR],
  ])("with a holiday that %s", (_, to, expected) => {
    const { at, agreeTo, resume, deadline, mover } = newTable();
    agreeTo("pause");
    at.advanceTo(DAY);
    const rest = { ...NO_REST, holiday: { from: DAY, to } };
    at.run((draft) => updateProfile(draft, profile(`${mover}`, rest)));
    at.advanceTo(5 * DAY);
    resume();
    expect(deadline()).toBe(expected);
  });

  test("holds a stand-in's move until it ends", () => {
    const { at, act, agreeTo, leave, mover, rival } = newTable();
    agreeTo("pause");
    leave(mover);
    at.advanceTo(DAY);
    expect(at.moves).toEqual([]);
    act(rival, { type: "resume" });
    at.advanceTo(DAY + SECOND);
    expect(at.moves).toMatchObject([{ by: "stand-in" }]);
  });

  test("gives one who comes back during it a whole turn after the notice", () => {
    const { at, act, agreeTo, leave, resume, deadline, mover } = newTable();
    agreeTo("pause");
    leave(mover);
    at.advanceTo(DAY);
    act(mover, { type: "return" });
    at.advanceTo(4 * DAY);
    resume();
    expect(deadline()).toBe(4 * DAY + 22 * HOUR);
  });

  test("holds a plan until it ends", () => {
    const staged = stagedTable();
    const { at, agreeTo, resume } = seatedAt(staged.at);
    agreeTo("pause");
    staged.plan(0, { asks: [{ of: 1, card: "4S" }] });
    expect(at.moves).toEqual([]);
    resume();
    expect(at.moves[0]).toMatchObject({ seat: 0, by: "plan" });
  });

  test("and its notice are not given back again for an outage", () => {
    const { at, agreeTo, resume, deadline } = newTable();
    const wasDown = (from: number, to: number) => {
      at.now = to;
      at.run((draft) => makeUpForOutages(draft, [{ from, to }]));
    };
    agreeTo("pause");
    wasDown(DAY, 4 * DAY);
    resume();
    wasDown(4 * DAY + HOUR, 4 * DAY + 13 * HOUR);
    expect(deadline()).toBe(4 * DAY + 23 * HOUR);
  });
});

test("only an opponent gives an awaited person more time, three times a turn", () => {
  const { act, deadline, mover, rival, told } = newTable();
  const give = (by: number, seat = mover, from?: number) =>
    act(by, { type: "more-time", seat, from });
  expect([give(mover), give((mover + 2) % 4), give(mover, rival), give(rival, 9)]).toEqual([
    "not-opponent",
    "not-opponent",
    "not-awaited",
    "not-awaited",
  ]);
  give(rival, mover, 10 * HOUR);
  expect(told(mover).join()).toContain("gave you more time: 20 hours left.");
  expect(give(rival, mover, 10 * HOUR)).toBe("changed");
  expect([give(rival), give(rival), give(rival)]).toEqual([undefined, undefined, "no-more-time"]);
  expect(deadline()).toBe(40 * HOUR);
});
