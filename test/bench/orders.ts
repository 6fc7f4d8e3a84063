import { seatedTable } from "../../scripts/simulate/virtual-table.ts";
import { median, percentile } from "../../scripts/statistics.ts";
import { literature } from "../../shared/games/literature/index.ts";
import { oddsFrom } from "../../shared/games/literature/odds/index.ts";
import type { State } from "../../shared/games/literature/types.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { savePlan } from "../../shared/table/play/plans.ts";
import { submitMove } from "../../shared/table/play/moves.ts";
import { NO_REST } from "../../shared/table/time/rest.ts";
import type { Command } from "../../shared/table/draft.ts";
import { timed } from "./cpu.ts";

const GAMES = 3;
const MISSES = 40;
const ORDERS = 6;

/** Nothing but misses, at eight seats with jokers: many clues and no card found, the hardest to count. */
function timesAmongMisses(seed: number): Record<string, number>[] {
  const random = seededRandom(seed);
  const request = { game: literature.id, seats: 8, options: { deck: "jokers" }, autoStart: true };
  const at = seatedTable(literature, request, NO_REST, random, 0);
  const withAlarms = (command: Command): number =>
    timed(() => {
      at.run(command);
      at.advanceTo(at.now);
    })[1];
  const order = (seat: number): number =>
    withAlarms((draft) => savePlan(draft, `${seat}`, { claimCertain: true }));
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
    const moving = withAlarms((draft) => submitMove(draft, `${seat}`, move));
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

const amongMisses = Array.from({ length: GAMES }, (_, seed) => timesAmongMisses(seed + 1)).flat();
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
