import { NETWORK } from "../../shared/games/literature/bots/master/weights.ts";
import { FITTED } from "../../shared/games/literature/bots/strong/fitted.ts";
import { SEEDS } from "../arena/match.ts";
import { fitHabits } from "./literature/habits.ts";
import { fitNetwork } from "./literature/network.ts";
import { rounded } from "./literature/table.ts";
import { fitWeights } from "./literature/weights.ts";

const USAGE = `Usage: node scripts/launch.js scripts/tune/literature.ts habits|weights|network GAMES [SKIP]

Improves the strong Fish bot's habits or weights, or the master's network, over GAMES games,
passing over the first SKIP tuning seeds (0). Prints the new value for strong/fitted.ts or
master/weights.ts, in shared/games/literature/bots.`;

const FITS = new Map<string, (games: number, firstSeed: number) => object>([
  ["habits", (games, firstSeed) => fitHabits(FITTED, games, firstSeed)],
  ["weights", (games, firstSeed) => fitWeights(FITTED, games, firstSeed)],
  ["network", (games, firstSeed) => fitNetwork(NETWORK, games, firstSeed)],
]);

const [part, games, skip = "0", ...unknown] = process.argv.slice(2);
const fit = FITS.get(part);
if (fit && /^[1-9]\d{0,5}$/.test(games) && /^\d{1,6}$/.test(skip) && unknown.length === 0) {
  const fitted = fit(Number(games), SEEDS.tuning + Number(skip));
  console.log(
    JSON.stringify(fitted, (_, value) => (typeof value === "number" ? rounded(value) : value)),
  );
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
