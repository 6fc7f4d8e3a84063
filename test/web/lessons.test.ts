import { expect, test } from "vitest";
import { lesson as sea } from "../../web/games/fish-eat-fish/teaching/lesson.ts";
import { lesson as fish } from "../../web/games/literature/teaching/lesson.ts";
import { type Lesson, resume } from "../../web/games/lesson.ts";
import { waysThrough } from "../support/lessons.ts";

test.each([
  { lesson: sea, ways: 3, scores: [8, 0] },
  { lesson: fish, ways: 1, scores: [1, 0, 1, 0, 1, 0] },
])("every way through the lesson in $lesson.game.title ends as the coach says", (row) => {
  const lesson: Lesson = row.lesson;
  const scores = waysThrough(lesson).map(({ state }) => lesson.game.scores(state));
  expect(scores).toEqual(Array.from({ length: row.ways }, () => row.scores));
});

test("a lesson resumes after the replies to its last step, and stops at a step that it lacks", () => {
  expect(resume(sea, ["a1xc1"]).position.log).toHaveLength(2);
  expect(resume(sea, ["a1xc1", "card 9", ""]).taken).toEqual(["a1xc1"]);
});
