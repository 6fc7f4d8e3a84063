import type { Browser } from "playwright-core";
import { launchChromium } from "../../../scripts/headless.ts";
import type { Game } from "../../../shared/game.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { seededRandom } from "../../../shared/random.ts";
import { botChooser, selfPlay } from "../../../shared/self-play.ts";
import { seat, signUp } from "../contenders/longline.ts";
import { hasNoAlarmSoon, meterOn, usedBetween } from "../meter.ts";
import { freePlan, gamesADay, monthlyBill } from "../prices.ts";
import { startPushSink } from "../push-sink.ts";
import { atMost, figure, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { rowsIn, usageFrom, type Usage } from "../usage.ts";
import { makePatient, type Phone, phoneOf, visit } from "../visit.ts";

/** Long enough for a page to ask for what a move makes it want. */
const QUIET_MS = 200;
const GAMES_FOR_A_MEAN = 200;

interface Visit {
  /** Opening the game, moving, and sending the pushes. */
  readonly move: Usage;
  /** What the service workers fetched as those arrived. */
  readonly ahead: Usage;
  readonly pushes: number;
}

/** Whole games played by correspondence in Chromium, on a Worker that counts what Cloudflare bills. */
export async function cost(): Promise<Row[]> {
  const BUILD_DIR = await buildOf("metered");
  await using browser = await launchChromium();
  const rows = await Promise.all(GAMES.map((game) => costOf(game, browser, BUILD_DIR)));
  return rows.flat();
}

async function costOf(game: Game, browser: Browser, BUILD_DIR: string): Promise<Row[]> {
  await using sink = await startPushSink();
  await using server = await startWorker({ BUILD_DIR, PUSH_ALLOWED_ORIGINS: sink.origin });
  const people = await signUp(server.url, game.usualSeats);
  const phones = new Map<string, Phone>();
  for (const person of people) {
    const subscription = sink.subscription();
    const phone = await phoneOf(browser, person, subscription);
    await makePatient(phone);
    phones.set(subscription.endpoint, phone);
  }
  const meter = meterOn(server.url, QUIET_MS);

  async function deliverPushes(before: Usage) {
    const pushes = sink.take();
    for (const { endpoint, data } of pushes) await phones.get(endpoint)!.push(data);
    const after = await meter((now) => now.workerRequests >= before.workerRequests + pushes.length);
    return { ahead: usedBetween(before, after), pushes: pushes.length };
  }

  const atFirst = await meter(hasNoAlarmSoon);
  const id = await seat(people, game.id);
  const seated = await meter(hasNoAlarmSoon);
  const start = { move: usedBetween(atFirst, seated), ...(await deliverPushes(seated)) };
  const random = seededRandom(4);
  const visits: Visit[] = [];
  for (let mover; (mover = (await people[0].look(id)).waitingOn.at(0)) !== undefined;) {
    // The bot's look at the table is no part of the visit.
    const { view, log, moveCount } = await people[mover].look(`${id}?since=0`);
    const move = game.print(game.bot("medium", { seat: mover, view: view!, log }, random)!);
    const phone = [...phones.values()][mover];
    const before = await meter();
    await visit(phone, id, moveCount, move);
    await meter(hasNoAlarmSoon);
    await phone.leave();
    const after = await meter(hasNoAlarmSoon);
    visits.push({ move: usedBetween(before, after), ...(await deliverPushes(after)) });
  }
  return rowsFor(game, start, visits);
}

function meanLength(game: Game): number {
  const choosers = Array.from({ length: game.usualSeats }, () => botChooser(game, "medium"));
  let moves = 0;
  for (let seed = 0; seed < GAMES_FOR_A_MEAN; seed++)
    moves += selfPlay(game, { choosers, random: seededRandom(seed) }).moves.length;
  return moves / GAMES_FOR_A_MEAN;
}

const sum = (parts: Usage[]) =>
  usageFrom((name) => parts.reduce((total, part) => total + part[name], 0));
const mean = (parts: Usage[]) => usageFrom((name) => sum(parts)[name] / parts.length);

const allOf = ({ move, ahead }: Visit) => sum([move, ahead]);

function rowsFor(game: Game, start: Visit, visits: Visit[]): Row[] {
  const table = `${game.title}, ${game.usualSeats} seats`;
  // One deal's length is luck, so the moves before the last are scaled to the mean length.
  const length = meanLength(game);
  const ends = sum([start, visits.at(-1)!].map(allOf));
  const each = mean(visits.slice(0, -1).map(allOf));
  const whole = usageFrom((name) => ends[name] + each[name] * (length - 1));
  const pushed = visits.slice(0, -1).filter(({ pushes }) => pushes === 1);
  const usual = mean(pushed.map(({ move }) => move));
  return [
    {
      measure: `${table}: object requests for a move with its visit and push`,
      result: `${figure(usual.objectRequests, 1)}, and ${figure(mean(pushed.map(({ ahead }) => ahead)).objectRequests, 1)} to fetch ahead`,
      target: atMost(usual.objectRequests, 7),
    },
    {
      measure: `${table}: rows written for the same`,
      result: `${figure(rowsIn(usual), 1)}; ${rowsIn(visits.at(-1)!.move)} for the move that ends the game`,
      target: atMost(rowsIn(usual), 8),
    },
    {
      measure: `${table}: any move with its visit (${pushed.length} had one push)`,
      result: describe(mean(visits.map(({ move }) => move)), 1),
    },
    {
      measure: `${table}: a game of ${figure(length)} visits`,
      result: `${describe(whole, 0)}, ${figure(whole.storedBytes / 1000)} KB stored`,
    },
    {
      measure: `${table}: the free plan`,
      result: freePlan(whole),
      target:
        game.usualSeats === 6 ? { text: "at least 110", met: gamesADay(whole) >= 110 } : undefined,
    },
    { measure: `${table}: a million games a month`, result: monthlyBill(whole, 1e6) },
  ];
}

function describe(usage: Usage, digits: number) {
  return [
    `${figure(usage.workerRequests, digits)} Worker requests`,
    `${figure(usage.objectRequests, digits)} object requests`,
    `${figure(usage.socketMessages, digits)} socket messages`,
    `${figure(rowsIn(usage), digits)} rows written`,
    `${figure(usage.rowsRead)} read`,
    `${figure(usage.milliseconds)} ms in objects`,
  ].join(", ");
}
