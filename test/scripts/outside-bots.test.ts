import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { OutsideBot } from "../../scripts/arena/outside/bot.ts";
import { pythonPath } from "../../scripts/programs.ts";
import { levelsOf } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { seededRandom } from "../../shared/random.ts";
import { referee } from "../../shared/self-play.ts";

const arena = (...words) =>
  spawnSync(process.execPath, ["scripts/arena.ts", ...words], { encoding: "utf8" });
const always = (answer) => `while read -r line; do echo '${JSON.stringify(answer)}'; done`;

const sight = referee(literature, 6, { random: seededRandom(1) }).next().value;
function start(command, seconds = 60) {
  const bot = new OutsideBot(command, seconds);
  onTestFinished(() => bot.stop());
  return bot;
}

test.each([
  ["literature", "4"],
  ["fish-eat-fish", "2"],
])("the Python bot plays %s against each level", (game, seats) => {
  const { status, stdout } = arena(
    game,
    "2",
    "--seats",
    seats,
    "--bot",
    `"${pythonPath()}" examples/bot.py`,
  );
  const figures = stdout.matchAll(/Against (\w+): [\d.]+% \(95% interval [\d.]+ to [\d.]+;/g);
  const levels = Array.from(figures, ([, level]) => level);
  expect(levels).toEqual(levelsOf(findGame(game)));
  expect(status, stdout).toBe(0);
});

test.each([
  ["crashes", "exit 3", "exited with code 3."],
  ["chatters", "echo thinking", 'wrote "thinking". Answer {"move"'],
  ["prints for ever", "yes | tr -d '\\n'", "wrote far more than a move."],
  ["writes no notation", always({ move: "fold" }), 'chose "fold". '],
])("a bot that %s is told so", async (_, command, message) => {
  await expect(start(command).choose(literature, sight, 0)).rejects.toThrow(message);
});

test("a bot that hangs runs out of time", async () => {
  await expect(start("sleep 600", 0.01).choose(literature, sight, 0)).rejects.toThrow(
    "gave no answer in 0.01 s.",
  );
});

test("each teammate is a process of its own, which lasts from move to move", async () => {
  const bot = start(`n=0; while read -r line; do n=$((n+1)); echo '{"move": "pass '$n'"}'; done`);
  const answers = [];
  for (const place of [0, 0, 1]) answers.push(await bot.choose(literature, sight, place));
  expect(answers.map(({ to }) => to)).toEqual([1, 2, 1]);
});

test("an illegal move forfeits the game, which counts as lost", () => {
  const { status, stdout } = arena("fish-eat-fish", "2", "--bot", always({ move: "card 5" }));
  expect(stdout).toMatch(/Forfeit against easy, seed 1000000: Seat 0 chose card 5\. \w/);
  expect(stdout).toMatch(/Against easy: 0\.0% .*0 of 2.*Lost by forfeit: 2/);
  expect(status).toBe(1);
});

test("three forfeits in a row end the run", () => {
  const { status, stdout } = arena("fish-eat-fish", "--bot", always({ move: null }));
  expect(stdout.match(/is awaited but chose no move/g)).toHaveLength(3);
  expect(stdout).toMatch(/Stopped after 3 forfeits in a row.\n$/);
  expect(status).toBe(1);
});

test.each([
  ["--bot cat", "one GAME"],
  ["literature --bot cat --seats 5", "one of: 4, 6, 8"],
  ["literature --bot cat --seconds soon", "--seconds is above 0"],
])("the command refuses %s", (words, reason) => {
  expect(arena(...words.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
