import { expect, test } from "vitest";
import { trial } from "../../scripts/soak/trial.ts";
import { GAMES } from "../../shared/games/index.ts";
import { literature } from "../../shared/games/literature/index.ts";
import type { Literature } from "../../shared/games/literature/types.ts";
import { seededRandom } from "../../shared/random.ts";
import { botChooser, selfPlay, type Chooser } from "../../shared/self-play.ts";
import { outcomeOf } from "./record/sample.ts";

for (const game of GAMES) {
  const choosers = Array.from({ length: game.usualSeats }, () => botChooser(game, "medium"));
  const play = (seed: number, moveLimit?: number) =>
    selfPlay(game, { choosers, random: seededRandom(seed), moveLimit });

  test(`${game.title}: a seed decides the whole game, and its record replays`, () => {
    expect(play(1)).toEqual(play(1));
    expect(play(1)).not.toEqual(play(2));
    expect(outcomeOf(JSON.stringify(play(1)))).toMatchObject({ ok: true, over: true });
  });

  test(`${game.title}: the move limit ends a game that runs on`, () => {
    expect(play(1, 3)).toMatchObject({ moves: { length: 3 }, end: { reason: "move-limit" } });
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
    `${game.title}: soak game %i ends by the rules`,
    (seed) => {
      expect(trial(game, seed)).toMatchObject({ kind: "finished" });
    },
  );

  test(`${game.title}: the medium bot outscores the easy one`, () => {
    let lead = 0;
    for (let seed = 0; seed < 30; seed++) {
      const mixed = choosers.map((_, seat) =>
        botChooser(game, seat % 2 === seed % 2 ? "medium" : "easy"),
      );
      const outcome = outcomeOf(
        JSON.stringify(selfPlay(game, { choosers: mixed, random: seededRandom(seed) })),
      );
      if (!outcome.ok) throw new Error(outcome.message);
      lead += Math.sign(outcome.scores[seed % 2] - outcome.scores[1 - (seed % 2)]);
    }
    expect(lead).toBeGreaterThan(5);
  });
}

test.each(["any-time", "own-turn"] as const)(
  "with %s claims, choosers are asked and shown only what the rules allow",
  (claims) => {
    const seen = { outOfTurn: false, neverShown: false };
    const shown = [0, 1, 2, 3].map(() => new Set<number>());
    const spy: Chooser<Literature> = (sight, random) => {
      seen.outOfTurn ||= sight.view.turn !== sight.seat;
      for (const line of sight.log) {
        if (literature.remembers(sight.view, line)) shown[sight.seat].add(line.n);
      }
      const others = sight.log.filter(({ seat }) => seat !== sight.seat);
      seen.neverShown ||= others.some(({ n }) => !shown[sight.seat].has(n));
      return literature.bot("medium", sight, random);
    };
    const options = { ...literature.presets[0].options, claims, history: "recent" } as const;
    selfPlay(literature, {
      choosers: [spy, spy, spy, spy],
      options,
      random: seededRandom(1),
      moveLimit: 30,
    });
    expect(seen).toEqual({ outOfTurn: claims === "any-time", neverShown: false });
  },
);
