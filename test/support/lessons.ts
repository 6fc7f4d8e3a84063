import { after, LEARNER, type Lesson, opening } from "../../web/games/lesson.ts";

/** The last position of each way through a lesson. A move that the rules refuse throws. */
export function waysThrough(lesson: Lesson) {
  let positions = [opening(lesson)];
  for (const { moves, replies = [] } of lesson.steps) {
    if (moves)
      positions = positions.flatMap((now) =>
        moves.map((move) => after(lesson, now, LEARNER, move)),
      );
    for (const [seat, move] of replies)
      positions = positions.map((now) => after(lesson, now, seat, move));
  }
  return positions;
}
