import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { sampleWith } from "../shared/record/sample.ts";

const SCRIPT = fileURLToPath(new URL("../../scripts/replay.ts", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "longline-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FILES = {
  "good.json": sampleWith({}),
  "named.json": sampleWith({ names: ["Ana\u001B\u009B\u0007", "\u202EBen\n"] }),
  "illegal.json": sampleWith({ moves: [[1, "b4-b5"]] }),
  "fish.json": JSON.stringify({
    format: 1,
    game: "literature",
    seats: 4,
    start: { first: 1, hands: [["2S"], ["3S"], ["4S", "5S"], ["6S", "7S"]] },
    moves: [[1, "ask 2 6S"]],
  }),
  "large.json": sampleWith({ padding: " ".repeat(2 ** 21) }),
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

function run(...args: string[]) {
  return spawnSync(process.execPath, [SCRIPT, ...args], { cwd: folder, encoding: "utf8" });
}

test("--json prints a line a file, in order, and exits 1 if any failed", () => {
  const { stdout, status } = run(
    "--json",
    "illegal.json",
    "gone.json",
    "large.json",
    ".",
    "good.json",
  );
  const unread = (cause: string) => ({
    ok: false,
    at: null,
    code: "bad-record",
    message: expect.stringContaining(cause),
  });
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { ok: false, at: 0, code: "not-your-turn", message: expect.stringContaining("b4-b5") },
    unread("no such file"),
    unread("over 1 MB"),
    unread("folder"),
    {
      ok: true,
      over: true,
      waitingOn: [],
      scores: [5, 0],
      winners: [0],
      position: { stacks: { b4: { seat: 0, size: 5 } }, hands: [["1"], ["octopus"]] },
    },
  ]);
  expect(status).toBe(1);
});

test("without --json the game is told in words, by seat where it has no names", () => {
  const { stdout, status } = run("good.json");
  expect(stdout).toContain("1. Seat 0 attacks");
  expect(stdout).toContain("Scores: 5 for Seat 0, 0 for Seat 1.\nSeat 0 wins, 5 to 0.");
  expect(status).toBe(0);
});

test("a record's names are used, without their control codes", () => {
  const { stdout } = run("named.json");
  expect(stdout).toContain("Scores: 5 for Ana, 0 for Ben.");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
});

test("a refusal in words names the file and the move", () => {
  expect(run("illegal.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('illegal.json: Move 1, "b4-b5"'),
  });
});

test("--odds adds each card's unrounded chances, as that seat can know them", () => {
  const { stdout, status } = run("--json", "--odds", "0", "fish.json");
  const unseen = [0, 0.25, 0.5, 0.25].map((chance) => expect.closeTo(chance, 12));
  expect(JSON.parse(stdout).odds).toEqual({
    "2S": [1, 0, 0, 0],
    "3S": unseen,
    "4S": unseen,
    "5S": unseen,
    "6S": [0, 0, 0, 1],
    "7S": unseen,
  });
  expect(status).toBe(0);
});

test("--odds in words is a grid of cards by seats", () => {
  expect(run("--odds=0", "fish.json").stdout).toContain(
    [
      "      Seat 0  Seat 1  Seat 2  Seat 3",
      "2S      held       -       -       -",
      "3S         -   25.0%   50.0%   25.0%",
    ].join("\n"),
  );
});

test("--odds fails a file whose table lacks the seat", () => {
  const { stdout, status } = run("--json", "--odds", "4", "fish.json");
  const message = expect.stringContaining("seats are 0 to 3");
  expect(JSON.parse(stdout)).toEqual({ ok: false, at: null, code: "bad-seat", message });
  expect(status).toBe(1);
});

test("--odds says when a game has none, and exits 2 unless another file has some", () => {
  const stderr = "good.json: Fish Eat Fish has no odds to show.\n";
  const { stdout } = run("--json", "good.json");
  expect(run("--json", "--odds", "0", "good.json")).toMatchObject({ status: 2, stdout, stderr });
  expect(run("--odds", "0", "good.json", "fish.json")).toMatchObject({ status: 0, stderr });
});

test.each([
  [[]],
  [["--jsn", "good.json"]],
  [["--odds", "fish.json"]],
  [["--odds", "-1", "fish.json"]],
  [["fish.json", "--odds"]],
])("the arguments %j get the usage and exit 2", (args) => {
  const stderr = expect.stringContaining("Usage:");
  expect(run(...args)).toMatchObject({ status: 2, stdout: "", stderr });
});
