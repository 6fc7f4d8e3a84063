import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../../../scripts/statistics.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { STARTER_WAIT } from "../../../shared/table/notifications/outbox.ts";
import type { Client } from "../../support/api.ts";
import { longline, seat, signUp } from "../contenders/longline.ts";
import { ratioRow, type Row } from "../report.ts";
import { memoryOf, newFolder, startWorker } from "../servers.ts";
import { interleaved, inTurn, medianMs } from "../turns.ts";

const PAIRS_GAME = GAMES.find(({ seatCounts }) => seatCounts.includes(2))!;
const GAMES_A_PAIR = 50;

/** A data folder that holds this many games in progress. */
async function stocked(games: number) {
  const DATA_DIR = newFolder();
  await using server = await startWorker({ DATA_DIR });
  await inTurn(games / GAMES_A_PAIR / 4, async () => {
    const pairs = await inTurn(4, () => signUp(server.url, 2));
    await Promise.all(pairs.map((pair) => inTurn(GAMES_A_PAIR, () => seat(pair, PAIRS_GAME.id))));
  });
  // A game that still owed its first notice would wake during the measure.
  await sleep(STARTER_WAIT + 10_000);
  return { DATA_DIR };
}

/** Stored games that nobody is playing should cost the others nothing. */
export async function stored(): Promise<Row[]> {
  await using large = await startWorker(await stocked(2000));
  await using small = await startWorker(await stocked(200));
  const servers = [large, small];
  const matches = await Promise.all(servers.map(({ url }) => longline(url).newMatch()));
  const samples = await interleaved(
    500,
    matches.map((match) => match.move),
  );
  const memory = servers.map(memoryOf);
  for (const match of matches) match.close();
  return [
    ratioRow("Memory with 2,000 stored games against 200", memory, "MB", 1.2),
    ratioRow("Move time with 2,000 stored games against 200", samples.map(medianMs), "ms", 1.2),
  ];
}

/** A list ten times as long may take ten times as long, and no more. */
export async function home(): Promise<Row[]> {
  await using server = await startWorker();
  const sizes = [500, 50];
  const players = await signUp(server.url, sizes.length);
  for (const [index, player] of players.entries()) {
    await inTurn(sizes[index], () => player.create());
    if ((await player.home()).games.length !== sizes[index]) throw new Error("A list is short.");
  }
  const times = await interleaved(
    100,
    players.map((player) => () => timeHome(player)),
  );
  return [ratioRow("Home list with 500 games against 50", times.map(median), "ms", 10)];
}

async function timeHome(player: Client) {
  const began = performance.now();
  await player.call("GET", "/api/me");
  return performance.now() - began;
}
