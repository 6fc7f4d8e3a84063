import { expect, test } from "vitest";
import type { Rulebook } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { outcomeOf } from "../../shared/outcome.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { currentScene } from "../../web/client/table/copy.ts";
import { honoursOf } from "../../web/features/table/result/honours.ts";
import { describeEnd, rankedSides } from "../../web/features/visit/ranking.ts";
import { voiceOf } from "../../web/features/visit/visit.ts";

const NAMES = ["Ana", "Ben", "Chi", "Dev"];

/** A game that was played out, as Ana sees it. */
function finished(rulebook: Rulebook, scores: number[], resigned: number[]) {
  const players = scores.map((_, seat) => ({
    player: "person" as const,
    left: resigned.includes(seat) ? ("resigned" as const) : null,
  }));
  return {
    status: "over",
    you: 0,
    seats: scores.map((_, seat) => ({ kind: "person", name: NAMES[seat], label: NAMES[seat] })),
    scores,
    ending: null,
    outcome: outcomeOf(players, scores, null, rulebook),
  } as Scene;
}

function shown(rulebook: Rulebook, scene: Scene) {
  const sides = rankedSides(rulebook, scene).map(({ seat, won }) => `${seat}${won ? " won" : ""}`);
  return [describeEnd(rulebook, scene).replace(/\p{Cf}/gu, ""), sides.join(", ")];
}

test.each([
  [
    "a resigner whose bot scored most comes last",
    "fish-eat-fish",
    [9, 3, 5],
    [0],
    "You resigned. Chi wins.",
    "2 won, 1, 0",
  ],
  [
    "a team can win without its first seat",
    "literature",
    [5, 3, 5, 3],
    [0],
    expect.stringMatching(/^You resigned. Team \w+ wins, 5 to 3.$/),
    "0 won, 1",
  ],
  [
    "a team that all resigned loses, though ahead",
    "literature",
    [3, 5, 3, 5],
    [1, 3],
    "Ben and Dev resigned. Your team wins.",
    "0 won, 1",
  ],
  ["a draw crowns nobody", "fish-eat-fish", [4, 4], [], "It is a draw, 4 all.", "0, 1"],
])("%s", (_, game, scores, resigned, words, sides) => {
  const rulebook = findGame(game)!;
  expect(shown(rulebook, finished(rulebook, scores, resigned))).toEqual([words, sides]);
});

test("a finished game kept without an outcome opens, and names no winner", () => {
  const rulebook = findGame("fish-eat-fish")!;
  const { outcome: _, ...kept } = finished(rulebook, [9, 3, 5], [0]);
  const scene = currentScene({ ...kept, winners: [0], rematch: "next" });
  expect(shown(rulebook, scene)).toEqual(["The game is over.", "0, 1, 2"]);
  expect(scene.rematchStatus).toBe("open");
});

test("a game kept without labels tells two players of one name apart", () => {
  const seats = ["Ana", "Ana"].map((name) => ({ kind: "person", name }));
  const kept = { ...finished(findGame("fish-eat-fish")!, [1, 2], []), seats } as Scene;
  expect(voiceOf(currentScene(kept)).names).toEqual(["#1 Ana", "#2 Ana"]);
});

test("a game kept on the device still marks a bot account", () => {
  const seats = [
    { kind: "person", name: "Nemo", label: "Nemo" },
    { kind: "person", name: "Nemo", label: "Bot Nemo", bot: true },
  ];
  const kept = { ...finished(findGame("fish-eat-fish")!, [1, 2], []), seats } as Scene;
  expect(voiceOf(currentScene(kept)).names).toEqual(["Nemo", "Bot Nemo"]);
});

test.each([
  ["level", [0, 0, 0, 0], "You resigned", "A draw"],
  ["ahead", [5, 3, 5, 3], "You resigned", "Team Kelp"],
  ["behind", [3, 5, 3, 5], "Team Coral", "Team Coral"],
])("a resigner whose team ends %s is given no share of the honours", (_, scores, own, others) => {
  const rulebook = findGame("literature")!;
  const scene = finished(rulebook, scores, [0]);
  const titles = [0, 2, null].map((you) => honoursOf(rulebook, { ...scene, you }).title);
  expect(titles).toEqual([own, others, others]);
});
