import { unstable_readConfig } from "wrangler";
import { WRANGLER_CONFIG } from "../../../scripts/paths.ts";
import { LIMITS } from "../../../shared/limits.ts";
import type { Client } from "../../support/api.ts";
import { startGame } from "../../support/play.ts";
import { nextMove } from "../../support/self-play.ts";
import { signUp } from "../contenders/longline.ts";
import { meterOn } from "../meter.ts";
import { startPushSink } from "../push-sink.ts";
import { figure, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { rowsIn, usageFrom, type Usage } from "../usage.ts";

/** The table at which one deed concerns the most people, and bots make the most moves. */
const LARGEST = { game: "literature", seats: 8, options: { deck: "jokers" } };

/** The deal is chance, and games differ in length. */
const BOT_GAMES = 3;

/** How often a rate in wrangler.toml lets something happen in an hour. */
function anHourOf(limiter: string) {
  const { ratelimits } = unstable_readConfig({ config: WRANGLER_CONFIG });
  const { limit, period } = ratelimits.find(({ name }) => name === limiter).simple;
  return (limit * 3600) / period;
}

/** In the first hour, when the allowance starts whole. */
function firstHourOf(name: keyof typeof LIMITS.allowances) {
  return LIMITS.allowances[name].atOnce + LIMITS.allowances[name].anHour;
}

/** What each costly thing that a guest can do costs once, and at its limit for an hour. */
export async function guest(): Promise<Row[]> {
  await using sink = await startPushSink();
  await using server = await startWorker({
    BUILD_DIR: await buildOf("metered"),
    PUSH_ALLOWED_ORIGINS: sink.origin,
    BOT_PACE: "0",
  });
  const [loner, collector, ...people] = await signUp(server.url, LARGEST.seats + 2);
  for (const person of [loner, ...people]) await person.subscribe(sink.subscription());
  const table = await startGame(people, LARGEST);
  const [host] = people;
  const meter = meterOn(server.url);

  /** The mean of `times` deeds, each left to finish so that none shares another's writes. */
  async function costOf(times: number, deed: (n: number) => Promise<unknown>) {
    const before = await meter();
    let after = before;
    for (let n = 0; n < times; n++) {
      await deed(n);
      after = await meter();
    }
    return usageFrom((name) => (after[name] - before[name]) / times);
  }

  /** Choosing a move takes reads that the guest could do without, so only sending it counts. */
  async function costOfMoves(id: string, players: Client[], most: number) {
    const costs: Usage[] = [];
    while (costs.length < most) {
      await meter();
      const { waitingOn, status } = await players[0].look(id);
      if (status === "over") break;
      const next = await nextMove(id, players, waitingOn);
      if (!next) throw new Error("The server is idle, and awaits none of the players.");
      const move = { ...next, id: crypto.randomUUID() };
      costs.push(await costOf(1, () => post(players[next.seat], id, "moves", move)));
    }
    return costs;
  }

  const finished: string[] = [];
  const botGames: Usage[] = [];
  while (botGames.length < BOT_GAMES) {
    const opening = await costOf(1, async () => {
      finished.push((await loner.create({ ...LARGEST, bots: "easy" })).id);
    });
    botGames.push(sum([opening, ...(await costOfMoves(finished.at(-1)!, [loner], Infinity))]));
  }
  const lengths = await Promise.all(finished.map(async (id) => (await loner.look(id)).moveCount));
  const length = figure(lengths.reduce((a, b) => a + b) / BOT_GAMES);

  const seats = firstHourOf("newSeats");
  for (let n = 0; n < seats; n++) await collector.create();
  const rename = (who: Client) => (n: number) => who.call("PUT", "/api/me/name", { name: `N${n}` });
  const [newcomer] = await signUp(server.url, 1);
  const announcements = anHourOf("ANNOUNCEMENTS");
  const waiting = await signUp(server.url, LARGEST.seats);
  const lobby = await startGame(waiting, { ...LARGEST, autoStart: false });

  return [
    row(`a game against seven bots, of ${length} moves`, mean(botGames), seats),
    row(
      "a move among eight people",
      mean(await costOfMoves(table, people, 30)),
      anHourOf("ACTIONS"),
    ),
    row(
      "a line of chat to seven people",
      await costOf(10, (n) => post(host, table, "chat", { text: `Line ${n}` })),
      announcements,
    ),
    row(
      "a change of conventions among eight people",
      await costOf(10, (n) => post(host, table, "conventions", { text: `Rule ${n}` })),
      announcements,
    ),
    row(
      "a swap of seats in a lobby of eight",
      await costOf(10, () => post(waiting[0], lobby, "swap", { from: 1, to: 2 })),
      announcements,
    ),
    row("a rename, without its tables", await costOf(10, rename(newcomer)), anHourOf("EDITS")),
    row(
      "a rename that reaches one table of eight",
      await costOf(10, rename(host)),
      firstHourOf("profileUpdates"),
    ),
    row(
      `/past of a game of ${length} moves`,
      await costOf(BOT_GAMES, (n) => loner.call("GET", `/api/games/${finished[n]}/past`)),
      anHourOf("LOG_READS"),
    ),
    row(`a list of ${seats} games, not yet in memory`, await costOf(1, () => collector.home())),
    row(
      `an export of ${seats} lobbies`,
      await costOf(1, () => collector.call("GET", "/api/me/export")),
      Math.min(anHourOf("COSTLY_REQUESTS"), Math.ceil(firstHourOf("exportedTables") / seats)),
    ),
  ];
}

function post(player: Client, id: string, action: string, body: object) {
  return player.call("POST", `/api/games/${id}/${action}`, body);
}

const sum = (all: Usage[]) => usageFrom((name) => all.reduce((total, one) => total + one[name], 0));
const mean = (all: Usage[]) => usageFrom((name) => sum(all)[name] / all.length);

function row(deed: string, usage: Usage, anHour?: number): Row {
  const times = (count: number, digits: number) =>
    `${figure(rowsIn(usage) * count, digits)} rows written, ${figure(usage.rowsRead * count, digits)} read, ${figure(usage.objectRequests * count, digits)} object requests`;
  const hour = anHour ? `${figure(anHour)} an hour: ${times(anHour, 0)}` : "No rate";
  return { measure: `One guest: ${deed}`, result: `${times(1, 1)}. ${hour}` };
}
