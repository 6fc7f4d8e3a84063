import { describe, expect, test } from "vitest";
import { standingsCsv } from "../../../shared/club/csv.ts";
import { ratingOf } from "../../../shared/club/ratings.ts";
import {
  championsOf,
  dropFromLeague,
  endSeason,
  mergeInLeague,
  newLeague,
  recordResult,
  standingsOf,
  type League,
} from "../../../shared/club/seasons.ts";
import { bestPartnerships, tallyOf } from "../../../shared/club/standings.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { CALLED_OFF, outcomeOf } from "../../../shared/outcome.ts";

const FOUR = [1, 2, 3, 4];
const [FIRST_TEAM_WINS, SECOND_TEAM_WINS] = [
  [5, 3, 5, 3],
  [3, 5, 3, 5],
];

/** Members 1 and 3 play 2 and 4, unless told otherwise. `null` is a bot, and `left` is by seat. */
function play(
  league: League,
  scores: number[],
  { members = FOUR, left = {}, ending = null, teams = ["A", "B"] } = {},
) {
  const seats = members.map((member, seat) => ({
    player: member === null ? ("bot" as const) : ("person" as const),
    left: left[seat] ?? null,
  }));
  const outcome = outcomeOf(seats, scores, ending, { teams });
  recordResult(league, { game: { teams }, members, outcome });
  return league;
}

const after = (scores: number[], how = {}) => play(newLeague(0), scores, how);
/** Which way each of the four ratings has moved. */
const moved = ({ ratings }: League) =>
  FOUR.map((n) => Math.sign(ratingOf(ratings, n).rating - 1500));
const counted = ({ season }: League, figure: string) => FOUR.map((n) => tallyOf(season, n)[figure]);

describe("ratings", () => {
  test("start at 1500, move with a result, and are provisional for ten games", () => {
    const league = after(FIRST_TEAM_WINS);
    expect(moved(league)).toEqual([1, -1, 1, -1]);
    for (let games = 1; games < 10; games++) {
      expect(ratingOf(league.ratings, 1).provisional).toBe(true);
      play(league, FIRST_TEAM_WINS);
    }
    expect(ratingOf(league.ratings, 1).provisional).toBe(false);
  });

  test("follow the order of finishing where everyone plays alone", () => {
    const league = after([2, 9, 1, 5], { teams: [] });
    const rating = (n: number) => ratingOf(league.ratings, n).rating;
    expect(FOUR.toSorted((a, b) => rating(b) - rating(a))).toEqual([2, 4, 1, 3]);
  });

  test.each(["resigned", "stand-in"])("%s: the leaver loses, and a teammate cannot", (how) => {
    const lost = after(SECOND_TEAM_WINS, { left: { 0: how } });
    expect(moved(lost)).toEqual([-1, 1, 0, 1]);
    expect(counted(lost, "lost")).toEqual([1, 0, 0, 0]);
    expect(counted(lost, "played")).toEqual([1, 1, 1, 1]);
    const won = after(FIRST_TEAM_WINS, { left: { 0: how } });
    expect(moved(won)).toEqual([-1, -1, 1, -1]);
    expect(counted(won, "won")).toEqual([0, 0, 1, 0]);
  });

  test("a game that everyone abandons counts against everyone", () => {
    const left = FOUR.map(() => "stand-in");
    const league = after(FIRST_TEAM_WINS, { left, ending: { reason: "abandoned" } });
    expect(moved(league)).toEqual([-1, -1, -1, -1]);
  });

  test("a game called off is neither rated nor counted", () => {
    expect(after(FIRST_TEAM_WINS, { ending: { reason: CALLED_OFF } })).toEqual(newLeague(0));
  });

  test.each(["resigned", "stand-in"])("%s: calling the game off does not spare a leaver", (how) => {
    const league = after(FIRST_TEAM_WINS, { left: { 0: how }, ending: { reason: CALLED_OFF } });
    expect(moved(league)).toEqual([-1, 0, 0, 0]);
    expect(counted(league, "lost")).toEqual([1, 0, 0, 0]);
    expect(counted(league, "played")).toEqual([1, 0, 0, 0]);
  });

  test("whoever is left alone has no rating to save by calling the game off", () => {
    const left = { 1: "stand-in", 2: "resigned", 3: "stand-in" };
    expect(moved(after(SECOND_TEAM_WINS, { left }))[0]).toBeGreaterThanOrEqual(0);
    expect(moved(after([1, 9], { members: [1, 2], teams: [], left }))).toEqual([1, -1, 0, 0]);
  });

  test("a game is rated with bots in it, but not against bots alone", () => {
    expect(moved(after(FIRST_TEAM_WINS, { members: [1, 2, null, null] }))).toEqual([1, -1, 0, 0]);
    const practice = after(FIRST_TEAM_WINS, { members: [1, null, 3, null] });
    expect(moved(practice)).toEqual([0, 0, 0, 0]);
    expect(counted(practice, "won")).toEqual([1, 0, 1, 0]);
  });
});

describe("seasons", () => {
  test("equal records share a place, and those who have not played have none", () => {
    const league = play(after(FIRST_TEAM_WINS), [4, 4, 4, 4]);
    const places = standingsOf(league, [5, ...FOUR]).map(({ n, place }) => `${n}:${place}`);
    expect(places).toEqual(["1:1", "3:1", "2:3", "4:3", "5:null"]);
    expect(bestPartnerships(league.season)).toEqual([{ members: [1, 3], played: 2, won: 1 }]);
  });

  test("an end names the champions, clears the standings and keeps the ratings", () => {
    const league = after(FIRST_TEAM_WINS);
    expect(championsOf(endSeason(league, 7))).toEqual([1, 3]);
    expect(league.season).toMatchObject({ n: 2, startedAt: 7, games: 0 });
    expect(counted(league, "played")).toEqual([0, 0, 0, 0]);
    expect(moved(league)).toEqual([1, -1, 1, -1]);
    expect(championsOf(endSeason(league, 8))).toEqual([]);
  });

  test("merged members become one, in this season and in the archive", () => {
    const league = newLeague(0);
    const playBoth = () =>
      play(play(league, FIRST_TEAM_WINS), FIRST_TEAM_WINS, { members: [5, 2, 3, 4] });
    endSeason(playBoth(), 1);
    mergeInLeague(playBoth(), 5, 1);
    for (const rows of [standingsOf(league, FOUR), league.archive[0].standings]) {
      expect(rows).toHaveLength(4);
      expect(rows.find(({ n }) => n === 1)).toMatchObject({ played: 2, won: 2 });
    }
    expect(bestPartnerships(league.season)).toEqual([{ members: [1, 3], played: 2, won: 2 }]);
    expect(league.ratings).not.toHaveProperty("5");
  });

  test("someone who goes leaves the running season, but changes no past one", () => {
    const league = after(FIRST_TEAM_WINS);
    const ended = structuredClone(endSeason(league, 1));
    dropFromLeague(play(league, FIRST_TEAM_WINS), 1);
    expect(counted(league, "played")).toEqual([0, 1, 1, 1]);
    expect(bestPartnerships(league.season)).toEqual([]);
    expect(league.archive).toEqual([ended]);
  });

  test("partnerships and the archive stay within their limits", () => {
    const { partnerships, archive, members } = LIMITS.club;
    const league = newLeague(0);
    for (let game = 0; game < partnerships; game++)
      play(league, FIRST_TEAM_WINS, { members: FOUR.map((n) => n + 4 * game) });
    expect(league.season.partnerships).toHaveLength(partnerships);

    const full = newLeague(0);
    for (let season = 0; season <= archive.seasons; season++) {
      for (let n = 0; n < members; n += 2) play(full, [1, 0], { members: [n, n + 1], teams: [] });
      endSeason(full, season);
    }
    const whole = archive.rows / members;
    expect(full.archive.map(({ standings }) => standings.length)).toEqual([
      ...Array(whole).fill(members),
      ...Array(archive.seasons - whole).fill(archive.leaders),
    ]);
  });
});

test.each([
  ["Ana", '"Ana"'],
  ['Zoë, "Z"; Jr', '"Zoë, ""Z""; Jr"'],
  ["=1+1", `"'=1+1"`],
  [" @SUM(A1)", `"' @SUM(A1)"`],
  ["＋1", `"'＋1"`],
  ["-Ana", `"'-Ana"`],
  ["007", `"'007"`],
  ["1/2", `"'1/2"`],
  ["2 Fast", '"2 Fast"'],
])("the CSV keeps the name %j as text", (name, cell) => {
  const [row] = standingsOf(newLeague(0), [1]);
  expect(standingsCsv([{ ...row, name }]).split("\r\n")).toEqual([
    '\uFEFF"Name","Place","Played","Won","Drawn","Lost","Rating","Provisional"',
    `${cell},,0,0,0,0,1500,"yes"`,
    "",
  ]);
});
