import { expect, test } from "vitest";
import { playByCorrespondence } from "../../scripts/simulate/correspondence.ts";
import { playSeason } from "../../scripts/simulate/season.ts";
import { mean, median } from "../../scripts/statistics.ts";
import { GAMES } from "../../shared/games/index.ts";
import { literature } from "../../shared/games/literature/index.ts";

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

test("a club's season never stalls, and ends with its games shared evenly", () => {
  const { played, idleLooks } = playSeason({ game: literature, days: 365, teams: "balanced" }, 0);
  expect(played).toHaveLength(11);
  expect(Math.min(...played)).toBeGreaterThan(20);
  expect(Math.max(...played) - Math.min(...played)).toBeLessThanOrEqual(1);
  expect(idleLooks).toBe(0);
}, 90_000);

// A short season is too few games to learn ratings from, or for scores to show more than luck.
test("a season's teams are better matched by rating than at random", () => {
  const [balanced, random] = (["balanced", "random"] as const).map((teams) => {
    const { games } = playSeason({ game: literature, days: 60, teams, rated: true }, 0);
    return mean(games.map(({ strengthGap }) => strengthGap));
  });
  expect(balanced).toBeLessThan(random);
}, 60_000);
