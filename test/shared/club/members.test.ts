import { expect, test } from "vitest";
import { erasePlayer, mergePlayer, updateProfile } from "../../../shared/club/members.ts";
import { standingsIn } from "../../../shared/club/view.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { DAY } from "../../../shared/time.ts";
import { profileOf, reportFrom, stagedClub } from "./staged-club.ts";

const names = (at) => at.see().members.map(({ name }) => name);
const merge = (at, guest: string, heir: string) =>
  at.run((draft) => mergePlayer(draft, `id-${guest}`, profileOf(heir)));

function played(at, winner: string, loser: string) {
  at.want(`${winner} ${loser}`, "once");
  at.finish(at.club.tables[0], winner);
}

test.each([
  { type: "terms", from: 0, name: "Mine" },
  { type: "organiser", member: 2, organiser: true },
  { type: "remove", member: 1, bar: false },
  { type: "unbar", member: 1 },
  { type: "link" },
  { type: "season-date", season: 1, endsAt: DAY },
  { type: "end-season", season: 1 },
  { type: "close" },
] as const)("only an organiser may ask for $type", (action) => {
  const at = stagedClub("Ana Ben");
  expect([at.act("Ben", action), at.act("Zoe", action)]).toEqual(["not-organiser", "not-member"]);
});

test("a club always has an organiser, and outlives its founder's account", () => {
  const at = stagedClub("Ana Ben Chi");
  expect(at.act("Ana", { type: "organiser", member: 1, organiser: false })).toBe("last-organiser");
  played(at, "Ana", "Ben");
  at.want("Ana Chi");
  at.tell(reportFrom(at.club.tables[0], 1));
  at.run((draft) => erasePlayer(draft, "id-Ana"));
  expect([at.member("Ben").organiser, at.member("Chi").organiser]).toEqual([true, false]);
  expect(at.see().tables[1].seats.map(({ name }) => name)).toContain("Former member");
  expect(JSON.stringify(at.club)).not.toContain("Ana");
});

test("leaving sheds no defeat, not even one that is still to come", () => {
  const [stays, leaves] = [stagedClub("Ana Ben"), stagedClub("Ana Ben")];
  for (const at of [stays, leaves]) {
    played(at, "Ana", "Ben");
    at.want("Ana Ben", "once");
    if (at === leaves) at.act("Ben", { type: "leave" });
    at.finish(at.club.tables[0], "Ana");
  }
  expect(names(leaves)).toEqual(["Ana"]);
  leaves.join("Ben");
  expect(leaves.member("Ben")).toMatchObject({ n: 2, lost: 2 });
  expect(leaves.see().members).toEqual(stays.see().members);
});

test("a champion who leaves keeps their name, until they are barred or delete their account", () => {
  const at = stagedClub("Ana Ben");
  const champions = () => at.see().archive[0].champions;
  played(at, "Ben", "Ana");
  at.act("Ana", { type: "end-season", season: 1 });
  at.act("Ben", { type: "leave" });
  expect(champions()).toEqual(["Ben"]);
  expect(at.see().tables[0].seats).toContainEqual(
    expect.objectContaining({ name: "Ben", member: null }),
  );
  at.act("Ana", { type: "remove", member: 2, bar: true });
  expect([at.join("Ben"), champions()]).toEqual(["barred", ["Former member"]]);
  at.act("Ana", { type: "unbar", member: 2 });
  at.run((draft) => erasePlayer(draft, "id-Ben"));
  expect(champions()).toEqual(["Former member"]);
  expect(JSON.stringify(at.club)).not.toContain("Ben");
});

test("someone who has gone wins no season, and changes no member's label", () => {
  const at = stagedClub("Ana Ben Chi");
  played(at, "Ben", "Ana");
  at.act("Ben", { type: "leave" });
  at.run((draft) => updateProfile(draft, profileOf("Chi", { rev: 1, name: "Ben" })));
  at.act("Ana", { type: "end-season", season: 1 });
  expect(at.see().archive[0].champions).toEqual([]);
  expect(at.member("Ben").label).toBe("Ben");
});

test.each(["Guest", "Ben", "Guest Ben"])("a merge keeps the games of %s, who had left", (who) => {
  const at = stagedClub("Ana Ben Guest");
  played(at, "Ana", "Ben");
  played(at, "Ana", "Guest");
  for (const name of who.split(" ")) at.act(name, { type: "leave" });
  merge(at, "Guest", "Ben");
  at.join("Ben");
  expect(at.see().members).toMatchObject([{ name: "Ana" }, { name: "Ben", lost: 2 }]);
  expect(JSON.stringify(at.club)).not.toContain("Guest");
});

test("past the limit, the first to have gone is forgotten", () => {
  const at = stagedClub("Ana Ben");
  played(at, "Ana", "Ben");
  at.act("Ben", { type: "leave" });
  const others = Array.from({ length: LIMITS.club.former - 1 }, (_, n) => ({
    n: n + 10,
    id: `gone-${n}`,
    name: "Gone",
  }));
  at.club = { ...at.club, former: [...at.club.former, ...others] };
  at.join("Chi");
  at.act("Chi", { type: "leave" });
  expect(at.club.former).toHaveLength(LIMITS.club.former);
  expect(Object.keys(at.club.league.ratings)).toEqual(["1"]);
});

test("a result names no winner whom the standings count as having lost", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ana Ben", "once");
  at.finish(at.club.tables[0], "Ben", { Ben: "absent" });
  expect(at.member("Ben").lost).toBe(1);
  expect(at.see().tables[0].seats.find(({ name }) => name === "Ben").verdict).toBe("lost");
});

test("the last member to leave closes the club", () => {
  const at = stagedClub("Ana");
  at.act("Ana", { type: "leave" });
  expect(at.club.closed).toBe(true);
});

test("an edit of the terms cannot overwrite a newer one, and its repeat is harmless", () => {
  const at = stagedClub("Ana");
  const edit = { type: "terms", from: 0, seats: 3 } as const;
  expect([at.act("Ana", edit), at.act("Ana", edit)]).toEqual([undefined, undefined]);
  expect(at.act("Ana", { ...edit, seats: 4 })).toBe("changed");
  expect(at.act("Ana", { ...edit, from: 1, seats: 9 })).toBe("bad-seats");
  expect(at.see()).toMatchObject({ termsRev: 1, terms: { seats: 3 } });
});

test("another game begins from its own seats and rules, and a running table keeps its terms", () => {
  const at = stagedClub("Ana Ben");
  at.want("Ana Ben");
  expect(at.act("Ana", { type: "terms", from: 0, game: "literature" })).toBeUndefined();
  expect(at.see()).toMatchObject({ terms: { seats: 6 }, tables: [{ game: "fish-eat-fish" }] });
});

test("a bar holds until it is lifted, through a merge either way", () => {
  const at = stagedClub("Ana Ben Chi");
  at.act("Ana", { type: "remove", member: 2, bar: true });
  expect(at.join("Ben")).toBe("barred");
  merge(at, "Ben", "Benjamin");
  expect(at.join("Benjamin")).toBe("barred");
  merge(at, "Chi", "Benjamin");
  expect([names(at), at.see("Ana").barred.length, at.see().barred]).toEqual([["Ana"], 1, []]);
  at.act("Ana", { type: "unbar", member: 2 });
  expect(at.join("Benjamin")).toBeUndefined();
});

test("a replaced link keeps strangers out, and a repeated request replaces it once", () => {
  const at = stagedClub("Ana Ben");
  at.act("Ana", { type: "link", from: null });
  const { key } = at.see("Ben");
  at.act("Ana", { type: "link", from: null });
  expect([at.join("Chi"), at.join("Chi", { key: "x" }), at.join("Chi", { key })]).toEqual([
    "wrong-link",
    "wrong-link",
    undefined,
  ]);
  expect(at.see().key).toBeNull();
});

test("two members who merge are one, with the games, the role and the table of both", () => {
  const at = stagedClub("Guest Ana Ben Chi");
  played(at, "Guest", "Ben");
  played(at, "Ana", "Ben");
  at.want("Guest Ben");
  merge(at, "Guest", "Ana");
  at.want("Chi");
  expect(at.member("Ana")).toMatchObject({ won: 2, organiser: true, wants: "always" });
  expect([names(at), at.seated()]).toEqual([["Ana", "Ben", "Chi"], ["Ana Ben"]]);
});

test("two who merge at one table are credited with one game there", () => {
  const at = stagedClub("Ana Guest");
  at.want("Ana Guest", "once");
  const [table] = at.club.tables;
  merge(at, "Guest", "Ana");
  at.finish(table, "Guest");
  expect(at.see().members).toMatchObject([{ name: "Ana", played: 1, won: 0 }]);
});

test("an older profile is ignored, and members with one name get different labels", () => {
  const at = stagedClub("Ana Ben");
  at.run((draft) => updateProfile(draft, profileOf("Ben", { rev: 2, name: "Ana" })));
  at.run((draft) => updateProfile(draft, profileOf("Ben", { rev: 1 })));
  expect(at.see().members.map(({ label }) => label)).toEqual(["#1 Ana", "#2 Ana"]);
  expect(JSON.stringify(at.see("Ana"))).not.toContain("id-");
});

test("a season ends on its date, with a champion who is told so", () => {
  const at = stagedClub("Ana Ben");
  played(at, "Ben", "Ana");
  expect(at.act("Ana", { type: "season-date", season: 1, endsAt: 0 })).toBe("bad-date");
  at.act("Ana", { type: "season-date", season: 1, endsAt: DAY });
  at.pass(2 * DAY);
  expect(at.see()).toMatchObject({
    season: { n: 2, startedAt: DAY },
    archive: [{ champions: ["Ben"] }],
    members: [{ played: 0 }, { played: 0 }],
  });
  expect(at.club.outbox["id-Ben"].news).toMatchObject([{ kind: "season", champion: true }]);
  expect(standingsIn(at.club, 1)).toMatchObject({ value: { standings: [{ won: 1 }, { won: 0 }] } });
});

test("asking twice to end a season ends one", () => {
  const at = stagedClub("Ana");
  for (let tries = 0; tries < 2; tries++) at.act("Ana", { type: "end-season", season: 1 });
  expect(at.see().season.n).toBe(2);
  expect(at.act("Ana", { type: "season-date", season: 1, endsAt: DAY })).toBe("changed");
});
