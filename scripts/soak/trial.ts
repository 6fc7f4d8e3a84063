import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { COMMON_LEVELS, type Game } from "../../shared/game.ts";
import { pick, seededRandom, type Random } from "../../shared/random.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { botChooser, selfPlay } from "../../shared/self-play.ts";

const MOVE_LIMIT = 2000;

type Trial =
  | { readonly kind: "finished" | "stalled"; readonly record: GameRecord }
  | { readonly kind: "illegal"; readonly message: string };

/** Draws each option on its own, so that mixtures which no preset has are played too. */
function drawOptions(game: Game, random: Random): object {
  const settings = game.presets.flatMap(({ options }) => Object.entries(options));
  const { properties = {} } = toJsonSchema(game.optionsSchema, { errorMode: "ignore" });
  const drawn = Object.keys(game.presets[0].options).map((name) => {
    const values = new Set(settings.filter(([key]) => key === name).map(([, value]) => value));
    // The schema lists choices that no preset has.
    const schema = properties[name];
    if (typeof schema === "object") for (const value of schema.enum ?? []) values.add(value);
    return [name, pick([...values], random)];
  });
  return v.parse(game.optionsSchema, Object.fromEntries(drawn));
}

/** One game of bots. The seed decides the table's size, its options, the levels and the play. */
export function trial(game: Game, seed: number): Trial {
  const random = seededRandom(seed);
  const seats = game.seatCounts[seed % game.seatCounts.length];
  const options = drawOptions(game, random);
  const levels = pick([COMMON_LEVELS, ...COMMON_LEVELS.map((level) => [level])], random);
  const choosers = Array.from({ length: seats }, () => botChooser(game, pick(levels, random)));
  try {
    const record = selfPlay(game, { choosers, options, random, moveLimit: MOVE_LIMIT });
    return { kind: record.end ? "stalled" : "finished", record };
  } catch (error) {
    return { kind: "illegal", message: String(error) };
  }
}
