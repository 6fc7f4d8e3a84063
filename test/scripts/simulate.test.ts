import { expect, test } from "vitest";
import { playByCorrespondence } from "../../scripts/simulate/correspondence.ts";
import { median } from "../../scripts/statistics.ts";
import { GAMES } from "../../shared/games/index.ts";

const play = (game, scenario, games) =>
  Array.from({ length: games }, (_, seed) =>
    playByCorrespondence({ game, seats: 4, ...scenario }, seed),
  );

test.each(GAMES)("$title: plans at least halve the days that a game takes", (game) => {
  const days = (plans) =>
    median(play(game, { plans, vanishing: 0 }, 3).map((outcome) => outcome.days));
  expect(days(true)).toBeLessThan(days(false) / 2);
});

test.each(GAMES)(
  "$title: a game finishes if one person stays, and is shelved if none does",
  (game) => {
    const attended = play(game, { plans: false, vanishing: 0.6 }, 4).filter(
      ({ someoneStayed }) => someoneStayed,
    );
    expect(attended.length).toBeGreaterThan(0);
    for (const { days } of attended) expect(days).toBeGreaterThan(0);
    expect(play(game, { plans: false, vanishing: 1 }, 1)).toEqual([
      { days: null, someoneStayed: false },
    ]);
  },
);
