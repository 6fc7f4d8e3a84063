import { expect, test } from "vitest";
import { perform } from "../../../shared/club/actions.ts";
import { join } from "../../../shared/club/members.ts";
import { calendarOf } from "../../../shared/club/night/calendar.ts";
import { nextStart } from "../../../shared/club/night/schedule.ts";
import { requestedClub } from "../../../shared/club/organisers.ts";
import { takeReport } from "../../../shared/club/tables.ts";
import { transact } from "../../../shared/club/transaction.ts";
import { seededRandom } from "../../../shared/random.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { DAY, MINUTE } from "../../../shared/time.ts";

const START = Date.parse("2027-03-19T18:30Z");
const PLAN = { start: "2027-03-19T19:30", zone: "Europe/Paris", weekly: true, secondsPerMove: 60 };

/** Four members who play in twos, a day before their first night. */
function staged() {
  const random = seededRandom(1);
  const house = { name: "Shoal", game: "fish-eat-fish", seats: 2, secondsPerMove: 86_400 };
  const terms = { ...house, gamesAtOnce: 1, botsAfterSeconds: null, botLevel: "normal" };
  let now = START - DAY;
  const self = {
    club: requestedClub("club", terms, now).value,
    run(command?) {
      const after = transact(self.club, { now, random }, command);
      if (after.ok) self.club = after.value;
      return after.code;
    },
    at(minutes) {
      now = START + minutes * MINUTE;
      self.run();
    },
    act: (who, action) => self.run((draft) => perform(draft, who, action)),
    say: (who, say, id?) => self.act(who, { type: "attend", say, id }),
    live: () => self.club.tables.filter((table) => table.terms.secondsPerMove === 60),
    seated: () => self.live().map(({ players }) => players.map(String).toSorted().join("")),
    report(status, more = {}) {
      const [{ id, rev, players }] = self.live();
      const seats = players.map((player) => ({ player, name: player, presence: "here" }));
      const rest = { scores: [], outcome: null, ending: null, holdingUp: [], missing: [], ...more };
      self.run((draft) => takeReport(draft, { table: id, rev: rev + 1, status, seats, ...rest }));
    },
  };
  for (const id of "abcd")
    self.run((draft) => join(draft, { id, rev: 0, name: id, rest: NO_REST, signedOut: [] }));
  self.act("a", { type: "night", plan: PLAN });
  return self;
}

test("a weekly night keeps to its zone's clocks, and a single one passes", () => {
  expect(nextStart(PLAN, START + 8 * DAY)).toBe(Date.parse("2027-04-02T17:30Z"));
  expect(nextStart({ ...PLAN, weekly: false }, START + DAY)).toBeNull();
});

test("members are reminded an hour before, and hear if it is then cancelled", () => {
  const night = staged();
  expect(night.club.night.dueAt).toBe(START - 60 * MINUTE);
  night.at(-60);
  expect(night.club.outbox.b.news).toMatchObject([{ kind: "night", startsAt: START }]);
  expect(night.club.night.dueAt).toBe(START);
  night.act("a", { type: "night", plan: null });
  expect(night.club.outbox.b.news).toMatchObject([{ calledOff: true }]);
});

test("those who are there at the start are seated, in a slow game or not, and then latecomers", () => {
  const night = staged();
  for (const who of "ab") night.act(who, { type: "queue", wants: "once" });
  expect(night.say("a", "here")).toBe("night-not-open");
  night.at(-12);
  night.say("d", "here");
  for (const [index, who] of [..."abc"].entries()) {
    night.at(index - 3);
    night.say(who, "here");
  }
  expect(night.seated()).toEqual([]);
  night.at(0);
  night.say("d", "still");
  expect(night.seated()).toEqual(["ab"]);
  night.say("a", "here");
  night.say("d", "here");
  expect(night.seated()).toEqual(["ab", "cd"]);
});

test("after a game only a new word seats anyone, and bots fill what is left", () => {
  const night = staged();
  night.at(0);
  for (const who of "ab") night.say(who, "here", "first");
  night.report("playing");
  const outcome = [1, 2].map((rank) => ({ rank, player: "person", left: null }));
  night.report("over", { outcome });
  for (const who of "ab") night.say(who, "here", "first");
  expect(night.say("a", "bots")).toBe("not-present");
  night.say("a", "here", "second");
  expect(night.seated()).toEqual([]);
  night.say("a", "bots");
  expect(night.seated()).toEqual(["anull"]);
});

test("a table asks those who have gone quiet, and whoever came keeps their place if it closes", () => {
  const night = staged();
  night.at(-5);
  for (const who of "ab") night.say(who, "here");
  night.at(0);
  expect(night.live()[0].order.present).toBe(false);
  night.report("closed", { missing: ["b"] });
  night.say("c", "here");
  expect(night.seated()).toEqual(["ac"]);
});

test("the calendar file spells out its zone, and keeps a name as text", () => {
  const club = { id: "club", name: `a;b,c\r\nEND:VEVENT ${"魚".repeat(30)}` };
  const file = calendarOf(club, staged().club.night, "https://longline.test", START);
  expect(file.split("\r\n").filter((line) => new TextEncoder().encode(line).length > 75)).toEqual(
    [],
  );
  expect(file.replaceAll("\r\n ", "").split("\r\n")).toEqual(
    expect.arrayContaining([
      "DTSTART;TZID=Europe/Paris:20270319T193000",
      "DTSTART:20270328T020000",
      `SUMMARY:Game night: a\\;b\\,c END:VEVENT ${"魚".repeat(30)}`,
    ]),
  );
});
