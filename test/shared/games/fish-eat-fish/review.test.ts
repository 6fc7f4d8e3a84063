import { expect, test } from "vitest";
import { fishEatFish } from "../../../../shared/games/fish-eat-fish/index.ts";
import { replay } from "../../../../shared/record/replay.ts";
import { turningPointsOf } from "../../../../shared/record/turning-points.ts";

/** Ana's stack of 2 attacks Ben's stack of 3. */
function contest(hands: string[][], [attack, defence]: string[]) {
  const stacks = { a1: { seat: 0, size: 2 }, b4: { seat: 1, size: 3 } };
  const replayed = replay(
    {
      format: 1,
      game: "fish-eat-fish",
      seats: 2,
      names: ["Ana", "Ben"],
      start: { first: 0, stacks, hands },
      moves: [
        [0, "a1xb4"],
        [1, `card ${defence}`],
        [0, `card ${attack}`],
      ],
    },
    () => fishEatFish,
  );
  if (!replayed.ok) throw new Error(replayed.message);
  return replayed.value;
}

test("a contest tells what every other card would have done against the rival's", () => {
  const hands = [
    ["1", "2", "2", "3", "4", "5", "octopus", "shark"],
    ["0", "1", "2", "3", "3"],
  ];
  expect([...turningPointsOf(contest(hands, ["2", "2"]))]).toMatchObject([
    {
      n: 2,
      seat: 1,
      title: "Ben wins on b4",
      alternatives: [
        {
          seat: 0,
          choices: [
            { choice: "4, 5 and shark", result: "wins", worth: "better" },
            { choice: "octopus", result: "no contest", worth: "better" },
            { choice: "3", result: "ties", worth: "better" },
            { choice: "1", result: "loses", worth: "same" },
          ],
        },
        {
          seat: 1,
          choices: [
            { choice: "3", result: "wins", worth: "same" },
            { choice: "1", result: "ties", worth: "worse" },
            { choice: "0", result: "loses", worth: "worse" },
          ],
        },
      ],
    },
  ]);
});

test("a player with one kind of card had no alternative", () => {
  const [point] = turningPointsOf(
    contest(
      [
        ["2", "2"],
        ["octopus", "5"],
      ],
      ["2", "octopus"],
    ),
  );
  expect(point.title).toBe("An octopus on b4");
  expect(point.alternatives).toEqual([
    { seat: 1, choices: [{ choice: "5", result: "wins", worth: "better" }] },
  ]);
});
