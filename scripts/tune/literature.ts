import { FITTED } from "../../shared/games/literature/bots/strong/fitted.ts";
import { SEEDS } from "../arena/match.ts";
import { fitHabits } from "./literature/habits.ts";
import { fitWeights } from "./literature/weights.ts";

const USAGE = `Usage: node scripts/launch.js scripts/tune/literature.ts habits|weights GAMES [SKIP]

Improves the strong Fish bot's habits or weights over GAMES games, passing over the first SKIP
tuning seeds (0). Prints the new value for shared/games/literature/bots/strong/fitted.ts.`;

const FITS = new Map([
  ["habits", fitHabits],
  ["weights", fitWeights],
]);

const [part, games, skip = "0", ...unknown] = process.argv.slice(2);
const fit = FITS.get(part);
if (fit && /^[1-9]\d{0,5}$/.test(games) && /^\d{1,6}$/.test(skip) && unknown.length === 0) {
  console.log(JSON.stringify(fit(FITTED, Number(games), SEEDS.tuning + Number(skip))));
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
