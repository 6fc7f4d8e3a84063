import { botChooser, selfPlay } from "../../shared/self-play.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { oddsFrom } from "../../shared/games/literature/odds/index.ts";
import { DEFAULTS } from "../../shared/games/literature/options.ts";
import { teamOf } from "../../shared/games/literature/teams.ts";
import type { Deck } from "../../shared/games/literature/cards.ts";
import type { State } from "../../shared/games/literature/types.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { replay } from "../../shared/record/replay.ts";
import { savePlan } from "../../shared/table/plans.ts";
import { submitMove } from "../../shared/table/play.ts";
import { NO_REST } from "../../shared/table/rest.ts";
import type { Command } from "../../shared/table/sitting.ts";
import { VirtualTable } from "../../scripts/simulate/virtual-table.ts";
import { median, percentile } from "../../scripts/statistics.ts";

const TABLES = [
  { seats: 6, deck: "no-8s", viewer: "seat" },
  { seats: 6, deck: "jokers", viewer: "seat" },
  { seats: 8, deck: "no-8s", viewer: "seat" },
  { seats: 8, deck: "jokers", viewer: "seat" },
  { seats: 6, deck: "jokers", viewer: "spectator" },
  { seats: 8, deck: "jokers", viewer: "spectator" },
] as const;

/** The result, and the milliseconds of CPU that it took. */
function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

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

const MISSES = 40;
const ORDERS = 6;

/** Nothing but misses, at eight seats with jokers: many clues and no card found, the hardest to count. */
function timesAmongMisses(seed: number): Record<string, number>[] {
  const random = seededRandom(seed);
  const request = { game: literature.id, seats: 8, options: { deck: "jokers" }, autoStart: true };
  const at = new VirtualTable(literature, request, NO_REST, random, 0);
  const withAlarms = (command: Command): number =>
    timed(() => {
      at.run(command);
      at.advanceTo(at.now);
    })[1];
  const order = (seat: number): number =>
    withAlarms((sitting) => savePlan(sitting, `${seat}`, { claimCertain: true }));
  const stateNow = (): State => at.table.play?.state as State;
  for (let seat = 0; seat < ORDERS; seat++) order(seat);

  const times: Record<string, number>[] = [];
  for (let made = 0; made < MISSES; made++) {
    const state = stateNow();
    const seat = state.turn ?? 0;
    const misses = literature
      .legal(literature.view(state, seat))
      .filter((ask) => ask.kind === "ask" && !state.hands[ask.of].includes(ask.card));
    const move = {
      id: `${made}`,
      move: literature.print(pick(misses, random)),
      seen: at.moves.length,
    };
    const moving = withAlarms((sitting) => submitMove(sitting, `${seat}`, move));
    const log = at.moves as unknown as Parameters<typeof oddsFrom>[1];
    const notebook = (viewer: number | null): number =>
      timed(() => oddsFrom(literature.view(stateNow(), viewer), log))[1];
    times.push({
      "a move and six orders": moving,
      "saving an unchanged plan": order(0),
      "a seat's notebook": notebook(seat),
      ...(made % 10 === 9 && { "a spectator's notebook": notebook(null) }),
    });
  }
  return times;
}

const amongMisses = Array.from({ length: games }, (_, seed) => timesAmongMisses(seed + 1)).flat();
console.log(`Milliseconds of CPU at eight seats with jokers, over ${MISSES} misses in a row:`);
console.table(
  [...new Set(amongMisses.flatMap(Object.keys))].map((work) => {
    const times = amongMisses.flatMap((one) => one[work] ?? []);
    const [middle, worst] = [median(times), percentile(times, 1)].map((time) =>
      Number(time.toFixed(1)),
    );
    return { work, times: times.length, median: middle, worst };
  }),
);
