import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { describeFigure, missed, share } from "../../scripts/arena/figures.ts";
import { playMatch, SEEDS } from "../../scripts/arena/match.ts";
import { fishEatFish } from "../../shared/games/fish-eat-fish/index.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { botChooser } from "../../shared/self-play.ts";

const arena = (...words) =>
  spawnSync(process.execPath, ["scripts/arena.ts", ...words], { encoding: "utf8" });

function match(game, pairing) {
  const bouts = [];
  const bot = botChooser(game, "medium");
  const onGame = (bout) => bouts.push(bout);
  const tally = playMatch(game, {
    hero: bot,
    rival: bot,
    firstSeed: SEEDS.tuning,
    onGame,
    ...pairing,
  });
  return { tally, bouts };
}

test("each deal is played from every seat, so a bot wins its share against itself", () => {
  const { tally, bouts } = match(fishEatFish, { seats: 3, games: 5 });
  expect(bouts.map(({ heroes }) => heroes)).toEqual([[0], [1], [2], [0], [1], [2]]);
  expect(bouts[2].record).toEqual(bouts[0].record);
  expect(bouts[3].record).not.toEqual(bouts[0].record);
  expect(tally).toMatchObject({ games: 6, wins: 2, draws: 0, losses: 4 });
  expect(tally.cpu).toHaveLength(bouts[0].log.length + bouts[3].log.length);
});

test("the hero takes a whole team, or one seat of it beside partners", () => {
  const heroesOf = (pairing) =>
    match(literature, { seats: 4, games: 2, ...pairing }).bouts.map(({ heroes }) => heroes);
  expect(heroesOf({})).toEqual([
    [0, 2],
    [1, 3],
  ]);
  expect(heroesOf({ partner: botChooser(literature, "easy") })).toEqual([[0], [1]]);
});

test("a figure is printed with its interval and held to its target", () => {
  expect(describeFigure(share("Wins", 81, 100, { atLeast: 80 }))).toBe(
    "Wins: 81.0% (95% interval 72.2 to 87.5; 81 of 100). Target at least 80%: met",
  );
  expect(missed(share("Wins", 79, 100, { atLeast: 80 }))).toBe(true);
  expect(missed(share("Wins", 81, 100, { atMost: 80 }))).toBe(true);
  expect(missed(share("Wins", 0, 0, { atLeast: 80 }))).toBe(true);
});

test("the strong Fish Eat Fish bot beats the medium one", () => {
  const { tally } = match(fishEatFish, {
    seats: 2,
    games: 20,
    hero: botChooser(fishEatFish, "strong"),
  });
  expect(tally.wins).toBeGreaterThanOrEqual(15);
}, 30_000);

test("the command prints every figure, and exits 1 only on a miss", () => {
  const { status, stdout } = arena("fish-eat-fish", "2");
  expect(stdout.match(/Target .*: (met|MISSED)/g)).toHaveLength(5);
  expect(status).toBe(stdout.includes("MISSED") ? 1 : 0);
}, 30_000);

test("the command can play the master's matches alone", () => {
  const { stdout } = arena("2", "--master");
  const figures = stdout.split("\n").filter((line) => line.includes("Target"));
  expect(figures).toEqual(Array.from({ length: 5 }, () => expect.stringContaining("master")));
  expect(stdout).toContain("It has no master bot.");
}, 60_000);

test.each([["chess"], ["0"], ["10", "20"]])("the command refuses %s", (...words) => {
  expect(arena(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage") });
});
