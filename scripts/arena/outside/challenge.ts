import { constants } from "node:os";
import { type BotLevel, type Game, levelsOf } from "../../../shared/game.ts";
import { seededRandom } from "../../../shared/random.ts";
import { Foul, referee } from "../../../shared/self-play.ts";
import { STOP_SIGNALS } from "../../launcher/run.js";
import { describeFigure, winRate } from "../figures.ts";
import { type Fixture, fixtures, type Result, resultOf, scoreOf, SEEDS } from "../match.ts";
import { OutsideBot } from "./bot.ts";

/** A bot that never works should not take a thousand time limits to say so. */
const MOST_FORFEITS_IN_A_ROW = 3;

interface Challenge {
  readonly command: string;
  /** For each answer. */
  readonly seconds: number;
  readonly seats: number;
  /** Against each level. */
  readonly games: number;
}

interface Opposition {
  readonly game: Game;
  readonly level: BotLevel;
  readonly seats: number;
}

/** Prints an outside bot's result against each level, and gives whether it forfeited no game. */
export async function challenge(
  game: Game,
  { command, seconds, seats, games }: Challenge,
): Promise<boolean> {
  const bot = new OutsideBot(command, seconds);
  process.once("exit", () => bot.stop());
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  console.log(`${game.title}, ${seats} seats: ${command}`);
  let isClean = true;
  for (const level of levelsOf(game)) {
    const { forfeits, gaveUp } = await playLevel(bot, { game, level, seats }, games);
    if (forfeits > 0) isClean = false;
    if (gaveUp) break;
  }
  bot.stop();
  return isClean;
}

async function playLevel(
  bot: OutsideBot,
  opposition: Opposition,
  games: number,
): Promise<{ forfeits: number; gaveUp: boolean }> {
  const { game, level, seats } = opposition;
  const results = { win: 0, draw: 0, loss: 0 };
  let forfeits = 0;
  let inARow = 0;
  for (const fixture of fixtures(game, { seats, games, firstSeed: SEEDS.arena })) {
    try {
      results[await playBout(bot, opposition, fixture)]++;
      inARow = 0;
    } catch (error) {
      if (!(error instanceof Foul && fixture.side.includes(error.seat))) throw error;
      console.log(`  Forfeit against ${level}, seed ${fixture.seed}: ${error.message}`);
      bot.stop();
      results.loss++;
      forfeits++;
      if (++inARow === MOST_FORFEITS_IN_A_ROW) {
        console.log(`  Stopped after ${inARow} forfeits in a row.`);
        return { forfeits, gaveUp: true };
      }
    }
  }
  const of = results.win + results.loss > 0 ? "decided" : "all";
  const figure = describeFigure(winRate(`Against ${level}`, scoreOf(results), of));
  console.log(`  ${figure}${forfeits > 0 ? `. Lost by forfeit: ${forfeits}` : ""}`);
  return { forfeits, gaveUp: false };
}

async function playBout(
  bot: OutsideBot,
  { game, level, seats }: Opposition,
  { seed, side }: Fixture,
): Promise<Result> {
  const random = seededRandom(seed);
  const asking = referee(game, seats, { random });
  let step = asking.next();
  while (!step.done) {
    const sight = step.value;
    const place = side.indexOf(sight.seat);
    const move = place < 0 ? game.bot(level, sight, random) : await bot.choose(game, sight, place);
    step = asking.next(move);
  }
  return resultOf(game, step.value, side);
}
