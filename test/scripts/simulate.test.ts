import { expect, test } from "vitest";
import { playByCorrespondence } from "../../scripts/simulate/correspondence.ts";
import { median } from "../../scripts/statistics.ts";
import { GAMES } from "../../shared/games/index.ts";

const play = (game, scenario, games) =>
  Array.from({ length: games }, (_, seed) =>
    playByCorrespondence({ game, seats: 4, ...scenario }, seed),
  );

test.each(GAMES)("$title: plans at least halve the days that a game takes", (game) => {
  const days = (planning) =>
    median(play(game, { planning, vanishing: 0 }, 3).map((outcome) => outcome.days));
  expect(days(1)).toBeLessThan(days(0) / 2);
});

test.each(GAMES)(
  "$title: a game finishes if one person stays, and is shelved if none does",
  (game) => {
    const attended = play(game, { planning: 0, vanishing: 0.6 }, 4).filter(
      ({ someoneStayed }) => someoneStayed,
    );
    expect(attended.length).toBeGreaterThan(0);
    for (const { days } of attended) expect(days).toBeGreaterThan(0);
    expect(play(game, { planning: 0, vanishing: 1 }, 1)).toEqual([
      { days: null, someoneStayed: false },
    ]);
  },
);

test("planning at half the visits gives part of the gain", () => {
  const [game] = GAMES;
  const [never, half, always] = [0, 0.5, 1].map((planning) =>
    median(play(game, { planning, vanishing: 0 }, 5).map(({ days }) => days)),
  );
  expect(half).toBeLessThan(never);
  expect(half).toBeGreaterThan(always);
});
