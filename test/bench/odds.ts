import { botChooser, selfPlay } from "../../shared/self-play.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { oddsFrom } from "../../shared/games/literature/odds/index.ts";
import { DEFAULTS } from "../../shared/games/literature/options.ts";
import { teamOf } from "../../shared/games/literature/teams.ts";
import type { Deck } from "../../shared/games/literature/cards.ts";
import { seededRandom } from "../../shared/random.ts";
import { replay } from "../../shared/record/replay.ts";
import { median, percentile } from "../../scripts/statistics.ts";
import { timed } from "./cpu.ts";

const TABLES = [
  { seats: 6, deck: "no-8s", viewer: "seat" },
  { seats: 6, deck: "jokers", viewer: "seat" },
  { seats: 8, deck: "no-8s", viewer: "seat" },
  { seats: 8, deck: "jokers", viewer: "seat" },
  { seats: 6, deck: "jokers", viewer: "spectator" },
  { seats: 8, deck: "jokers", viewer: "spectator" },
] as const;

const numbers = new Float64Array(10_000).fill(1);

/** Ten million multiply-adds: a yardstick for comparing runs on different or busy machines. */
function referenceLoop() {
  for (let round = 0; round < 1000; round++) {
    for (let index = 1; index < numbers.length; index++)
      numbers[index - 1] += 1e-6 * numbers[index];
  }
}

/** Every seat's position, or a spectator's, before every move of a game between medium bots. */
function positionsIn(seats: number, deck: Deck, viewer: "seat" | "spectator", seed: number) {
  const choosers = Array.from({ length: seats }, () => botChooser(literature, "medium"));
  const options = { ...DEFAULTS, deck };
  const record = selfPlay(literature, { choosers, options, random: seededRandom(seed) });
  const played = replay(record, () => literature);
  if (!played.ok) throw new Error(played.message);
  const { opening, steps } = played.value;
  const viewers = viewer === "seat" ? [...choosers.keys()] : [null];
  return [opening, ...steps.slice(0, -1)].flatMap(({ state }, n) =>
    viewers.map((seat) => ({ view: literature.view(state, seat), log: steps.slice(0, n) })),
  );
}

const games = Number(process.argv[2] ?? 10);
if (!Number.isInteger(games) || games < 1) {
  console.error("Usage: npm run bench:odds -- [GAMES]\n\nGAMES is a whole number from 1 up.");
  process.exit(2);
}

for (const { view, log } of positionsIn(6, "no-8s", "seat", 0)) oddsFrom(view, log);
const rows = TABLES.map(({ seats, deck, viewer }) => {
  const times: number[] = [];
  const withClaims: number[] = [];
  const references: number[] = [];
  for (let seed = 1; seed <= games; seed++) {
    references.push(timed(referenceLoop)[1]);
    for (const { view, log } of positionsIn(seats, deck, viewer, seed)) {
      const [odds, time] = timed(() => oddsFrom(view, log));
      const [, more] = timed(() =>
        view.open.map((half) => odds.likeliestClaim(half, teamOf(view.seat ?? 0))),
      );
      times.push(time);
      withClaims.push(time + more);
    }
  }
  const figures = {
    mean: times.reduce((sum, time) => sum + time, 0) / times.length,
    median: median(times),
    p99: percentile(times, 0.99),
    worst: percentile(times, 1),
    "p99, claims too": percentile(withClaims, 0.99),
    loop: median(references),
    "p99 / loop": percentile(times, 0.99) / median(references),
  };
  const rounded = Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]);
  return { seats, deck, viewer, positions: times.length, ...Object.fromEntries(rounded) };
});
console.log(`Milliseconds of CPU for one position's odds, over ${games} games a row:`);
console.table(rows);
