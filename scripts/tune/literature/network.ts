import { masterMove, type Policy } from "../../../shared/games/literature/bots/master/index.ts";
import { rate, type Network } from "../../../shared/games/literature/bots/master/network.ts";
import { strongMove } from "../../../shared/games/literature/bots/strong/index.ts";
import { literature } from "../../../shared/games/literature/index.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import { teamOf } from "../../../shared/games/literature/teams.ts";
import type { Literature, State } from "../../../shared/games/literature/types.ts";
import { sum } from "../../../shared/games/numbers.ts";
import { seededRandom } from "../../../shared/random.ts";
import { playOut, type Chooser } from "../../../shared/self-play.ts";
import { criticInputs, newCritic } from "./critic.ts";
import { Learner } from "./learner.ts";
import { leadIn } from "./table.ts";

/** An ask that was drawn by lot from all that were legal. */
interface Draw {
  readonly asks: readonly (readonly number[])[];
  readonly chances: readonly number[];
  readonly chosen: number;
}

/** The position before a move, as the critic sees it. */
interface Moment {
  readonly lead: number;
  readonly halves: readonly (readonly number[])[];
  /** 1 on the master team's turn, else -1. */
  readonly sign: number;
  readonly draw?: Draw;
}

const TABLES = [
  { seats: 6, deck: "no-8s" },
  { seats: 6, deck: "jokers" },
  { seats: 8, deck: "no-8s" },
] as const;
/** An ask that is rated this much lower is drawn e times less often. */
const TEMPERATURE = 0.05;
/** How far a move is judged by what really followed, and not by the critic's next opinion. */
const LAMBDA = 0.85;
/** In half-suits. Without it, the network learns to stall until its rivals lose patience. */
const MOVE_COST = 0.006;
const BATCH = 16;
/** The games in which only the critic learns. */
const WARM_UP = 600;

/** Policy gradient against `strong`: an ask is made likelier if it turned out better than expected. */
export function fitNetwork(start: Network, games: number, firstSeed: number): Network {
  const actor = new Learner(start, 0.001);
  const critic = new Learner(newCritic(seededRandom(firstSeed)), 0.004);
  for (let played = 1; played <= games; played++) {
    const { moments, lead } = explore(actor.network, firstSeed + played);
    let [outcome, next] = [lead, lead];
    for (const { lead: before, halves, sign, draw } of moments.toReversed()) {
      outcome = LAMBDA * outcome + (1 - LAMBDA) * next - MOVE_COST;
      next = before + sign * sum(halves.map((inputs) => rate(critic.network, inputs)));
      const gain = outcome - next;
      for (const inputs of halves) critic.push(inputs, sign * gain);
      if (!draw || played <= WARM_UP) continue;
      for (const [index, inputs] of draw.asks.entries())
        actor.push(inputs, gain * (Number(index === draw.chosen) - draw.chances[index]));
    }
    if (played <= WARM_UP || played % BATCH === 0) critic.step();
    if (played > WARM_UP && played % BATCH === 0) actor.step();
  }
  return actor.network;
}

/** One game, with the master bots in the even seats. */
function explore(network: Network, seed: number): { moments: Moment[]; lead: number } {
  const { seats, deck } = TABLES[seed % TABLES.length];
  const draws = new Map<number, Draw>();
  const hero: Chooser<Literature> = (sight, random) => {
    const policy: Policy = (asks) => {
      const draw = drawFrom(network, asks, random.fraction());
      draws.set(sight.log.length, draw);
      return draw.chosen;
    };
    return masterMove(sight, random, policy);
  };
  const choosers = Array.from({ length: seats }, (_, seat) =>
    teamOf(seat) === 0 ? hero : strongMove,
  );
  const states: State[] = [];
  const watched: typeof literature = {
    ...literature,
    apply(state, seat, move) {
      states.push(state);
      return literature.apply(state, seat, move);
    },
  };
  const options = { ...DEFAULTS, deck, claims: "own-turn" } as const;
  const { log, state } = playOut(watched, { choosers, options, random: seededRandom(seed) });
  const moments = log.map(({ n, seat }) => ({
    lead: leadIn(states[n]),
    halves: criticInputs(states[n], seat, log.slice(0, n)),
    sign: teamOf(seat) === 0 ? 1 : -1,
    draw: draws.get(n),
  }));
  return { moments, lead: leadIn(state) };
}

function drawFrom(network: Network, asks: Draw["asks"], lot: number): Draw {
  const ratings = asks.map((inputs) => rate(network, inputs));
  const top = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp((rating - top) / TEMPERATURE));
  const total = sum(odds);
  const chances = odds.map((one) => one / total);
  let chosen = 0;
  for (let rest = lot - chances[0]; rest > 0 && chosen < asks.length - 1;)
    rest -= chances[++chosen];
  return { asks, chances, chosen };
}
