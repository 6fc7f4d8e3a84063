import { expect, test } from "vitest";
import { updateProfile } from "../../../shared/club/members.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { DAY, HOUR } from "../../../shared/time.ts";
import { profileOf, reportFrom, stagedClub } from "./staged-club.ts";

const crowd = (count: number) => Array.from({ length: count }, (_, n) => `P${n}`).join(" ");

test("a table opens once enough are in, and those who have waited longest go next", () => {
  const at = stagedClub("Ana Ben Chi");
  at.want("Ben");
  expect(at.seated()).toEqual([]);
  at.want("Chi Ana");
  expect([at.seated(), at.see().queue]).toEqual([["Ben Chi"], [1]]);
  at.finish(at.club.tables[0]);
  expect(at.seated()).toEqual([expect.stringContaining("Ana")]);
});

test("`once` gives one game, even if the request is repeated after the seating", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ben");
  for (let tries = 0; tries < 2; tries++) at.act("Ana", { type: "queue", id: "a", wants: "once" });
  expect(at.member("Ana")).toMatchObject({ wants: "no", status: "playing" });
  at.finish(at.club.tables[0]);
  expect([at.seated(), at.member("Ana").status]).toEqual([[], "out"]);
});

test.each([1, 3])("a member who is always in has %i games at once, if that is the rule", (most) => {
  const at = stagedClub("Ana Ben", { gamesAtOnce: most });
  at.want("Ana Ben Ana");
  expect(at.seated()).toHaveLength(most);
});

test("resigning frees a member, and leaving the club and joining again does not", () => {
  const at = stagedClub("Ana Ben Chi Dev Eve", { seats: 3 });
  at.want("Ana Ben Chi Dev Eve");
  at.act("Ben", { type: "leave" });
  at.join("Ben", { wants: "always" });
  expect(at.seated()).toEqual(["Ana Ben Chi"]);
  at.tell(reportFrom(at.club.tables[0], 1, { Ben: "resigned" }));
  expect(at.seated()).toEqual(["Ana Ben Chi", "Ben Dev Eve"]);
});

test("bots fill the empty seats when the chosen wait is over, and not before", () => {
  const at = stagedClub("Ana Ben", { seats: 4, botsAfterSeconds: 3600 });
  at.want("Ana Ben", "once");
  expect(at.see().botsAt).toBe(1 + HOUR);
  at.pass(HOUR - 2);
  expect(at.seated()).toEqual([]);
  at.pass(1);
  expect(at.see().tables[0].seats.filter(({ bot }) => bot)).toHaveLength(2);
});

test("someone on holiday is passed over, and is seated when it ends", () => {
  const at = stagedClub("Ana Ben");
  const rest = { ...NO_REST, holiday: { from: 0, to: DAY } };
  at.run((draft) => updateProfile(draft, profileOf("Ben", { rev: 1, rest })));
  at.want("Ana Ben");
  expect([at.seated(), at.member("Ben").status]).toEqual([[], "holiday"]);
  at.pass(DAY);
  expect(at.seated()).toEqual(["Ana Ben"]);
});

test("someone whom a stand-in replaced is out of the queue until they say that they are in", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ana Ben");
  at.finish(at.club.tables[0], "Ana", { Ben: "absent" });
  expect([at.seated(), at.member("Ben").status]).toEqual([[], "away"]);
  at.want("Ben");
  expect(at.seated()).toEqual(["Ana Ben"]);
});

test("taking a seat back is a return, whatever order the reports come in", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ana Ben");
  const [table] = at.club.tables;
  const gone = reportFrom(table, 1, { Ben: "absent" });
  at.tell(gone);
  expect(at.member("Ben").status).toBe("away");
  at.tell(reportFrom(table, 2));
  at.tell(gone);
  expect(at.member("Ben").status).toBe("playing");
});

test("a result counts once, however often and late it is reported", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ana Ben");
  const over = at.finish(at.club.tables[0], "Ben");
  const counted = at.club;
  at.tell({ ...over, rev: over.rev + 1 });
  expect(at.club).toBe(counted);
  expect(at.see().members).toMatchObject([
    { name: "Ben", played: 1, won: 1, place: 1 },
    { name: "Ana", played: 1, won: 0, place: 2 },
  ]);
  expect(at.member("Ben").rating).toBeGreaterThan(at.member("Ana").rating);
});

test("a table that never begins gives those who came their game back, and the rest are away", () => {
  const at = stagedClub("Ana Ben", { secondsPerMove: 60 });
  at.want("Ana", "once");
  at.want("Ben");
  const report = reportFrom(at.club.tables[0], 1);
  at.tell({ ...report, status: "closed", seats: [], missing: ["id-Ben"] });
  expect(at.see().tables).toEqual([]);
  expect([at.member("Ana").status, at.member("Ben").status]).toEqual(["waiting", "away"]);
});

test("where everyone has vanished from a game without a clock, no other opens, and the club lapses", () => {
  const at = stagedClub("Ana Ben", { secondsPerMove: null, botsAfterSeconds: 0 });
  at.want("Ana Ben");
  at.pass(400 * DAY);
  for (const table of at.club.tables) {
    const outcome = [1, 2].map((rank) => ({ rank, player: "person", left: null }));
    at.tell({ ...reportFrom(table, 1), status: "over", outcome, ending: { reason: "abandoned" } });
  }
  expect([at.seated(), at.due()]).toEqual([[], at.now + LIMITS.club.idleDays * DAY]);
  at.pass(LIMITS.club.idleDays * DAY);
  expect(at.club.closed).toBe(true);
});

test("a full club refuses a newcomer, and at its limit of tables members wait for one to end", () => {
  const at = stagedClub(crowd(LIMITS.club.members));
  expect(at.join("Zoe")).toBe("club-full");
  at.run(({ club }) => {
    for (const member of club.members) member.wants = "once";
  });
  expect(at.see()).toMatchObject({ atTableLimit: true, queue: { length: 300 } });
  at.finish(at.club.tables[0]);
  expect([at.seated().length, at.see().queue.length]).toEqual([LIMITS.club.runningTables, 298]);
  expect(JSON.stringify(at.club).length).toBeLessThan(500_000);
});

test("fourteen who are always in are never at two tables, and a command never alters the old state", () => {
  const at = stagedClub(crowd(14), { game: "literature", seats: 6 });
  at.want(crowd(14));
  for (let game = 0; game < 40; game++) {
    const [before, copy] = [at.club, structuredClone(at.club)];
    at.finish(at.club.tables[game % at.club.tables.length]);
    at.pass(DAY);
    const people = at.seated().flatMap((names) => names.split(" "));
    expect([people.length, new Set(people).size]).toEqual([12, 12]);
    expect(before).toEqual(copy);
  }
});

test("people who wait for new company are told until when, and are seated then", () => {
  const at = stagedClub("Ana Ben Chi Dev");
  at.want("Ana Ben Chi Dev");
  at.finish(at.club.tables[0]);
  expect(at.see().mixingUntil).toBeNull();
  at.finish(at.club.tables[1]);
  expect(at.see().mixingUntil).toBe(at.now + DAY);
  at.pass(DAY - 1);
  expect(at.seated()).toEqual(["Chi Dev"]);
  at.pass(1);
  expect([at.seated(), at.see().mixingUntil]).toEqual([["Chi Dev", "Ana Ben"], null]);
});
