import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../../../scripts/statistics.ts";
import { bare } from "../contenders/bare.ts";
import { longline } from "../contenders/longline.ts";
import { peer, startPeer } from "../contenders/peer.ts";
import type { Contender, Match } from "../match.ts";
import { atMost, figure, ratioRow, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { interleaved, inTurn, meanBytes, medianMs, WARM_UP } from "../turns.ts";

const MOVES = 100;
const TIMED_GAMES = 5;
const GAMES_AT_ONCE = 50;
const ROUNDS = 3;
const MOVES_A_ROUND = 30;
/** For a server to finish with a game whose sockets have closed. */
const SETTLE_MS = 300;

/** Longline against the bare object and boardgame.io: one move at a time, then many at once. */
export async function speed(): Promise<Row[]> {
  await using ours = await startWorker();
  await using least = await startWorker({ BUILD_DIR: await buildOf("bare") });
  await using onDisk = await startPeer("FlatFile");
  await using inMemory = await startPeer("memory");
  const contenders = [
    longline(ours.url),
    bare(least.url),
    peer("boardgame.io on FlatFile", onDisk.url),
    peer("boardgame.io in memory", inMemory.url),
  ];
  for (const contender of contenders) {
    const matches = await inTurn(WARM_UP / MOVES, () => contender.newMatch());
    await Promise.all(matches.map((match) => match.play(MOVES)));
    for (const match of matches) match.close();
  }
  return [
    ...(await latency(contenders)),
    ...(await backToBack(contenders)),
    ...(await throughput(contenders)),
  ];
}

async function latency(contenders: Contender[]): Promise<Row[]> {
  const games = await inTurn(TIMED_GAMES, async () => {
    const matches = await Promise.all(contenders.map((contender) => contender.newMatch()));
    const samples = await interleaved(
      MOVES,
      matches.map((match) => match.move),
    );
    for (const match of matches) match.close();
    return samples;
  });
  const samples = contenders.map((_, index) => games.flatMap((game) => game[index]));
  const [ours, least, onDisk, inMemory] = samples.map(medianMs);
  const largest = Math.max(...samples[0].map(({ bytes }) => bytes));
  const [mean, , theirs] = samples.map((some) => figure(meanBytes(some)));
  return [
    ratioRow("Move to another seat, median, against the bare object", [ours, least], "ms", 1.3),
    ratioRow("The same, against boardgame.io on FlatFile", [ours, onDisk], "ms"),
    ratioRow("The same, against boardgame.io in memory", [ours, inMemory], "ms"),
    {
      measure: "Bytes to a watcher for a move",
      result: `${mean} on average, ${largest} at most (boardgame.io: ${theirs})`,
      target: atMost(largest, 400),
    },
  ];
}

/** Here a move also waits for whatever its server left undone after telling of the last one. */
async function backToBack(contenders: Contender[]): Promise<Row[]> {
  const games = await interleaved(
    TIMED_GAMES,
    contenders.map((contender) => async () => {
      const match = await contender.newMatch();
      const samples = await inTurn(MOVES, match.move);
      match.close();
      await sleep(SETTLE_MS);
      return samples;
    }),
  );
  const [ours, least, onDisk] = games.map((samples) => medianMs(samples.flat()));
  return [
    ratioRow("With no pause between moves, against the bare object", [ours, least], "ms", 1.4),
    ratioRow("The same, against boardgame.io on FlatFile", [ours, onDisk], "ms"),
  ];
}

async function throughput(contenders: Contender[]): Promise<Row[]> {
  const halls: Match[][] = [];
  for (const one of contenders) halls.push(await inTurn(GAMES_AT_ONCE, () => one.newMatch()));
  await sleep(Math.max(...contenders.map(({ settleMs = 0 }) => settleMs)));
  const rates = await interleaved(
    ROUNDS,
    halls.map((matches, index) => () => movesASecond(matches, contenders[index])),
  );
  for (const match of halls.flat()) match.close();
  const [ours, least, onDisk, inMemory] = rates.map(median);
  const against = (theirs: number) =>
    `${figure(ours / theirs, 2)} × (${figure(ours)} against ${figure(theirs)})`;
  return [
    {
      measure: `Moves a second over ${GAMES_AT_ONCE} games, against the bare object`,
      result: against(least),
      target: { text: "at least 0.6 ×", met: ours >= 0.6 * least },
    },
    {
      measure: "The same, against boardgame.io on FlatFile",
      result: against(onDisk),
      target: { text: "above 1 ×", met: ours > onDisk },
    },
    { measure: "The same, against boardgame.io in memory", result: against(inMemory) },
  ];
}

async function movesASecond(matches: Match[], { settleMs = 0 }: Contender) {
  const began = performance.now();
  await Promise.all(matches.map((match) => match.play(MOVES_A_ROUND)));
  const seconds = (performance.now() - began) / 1000;
  await sleep(settleMs);
  return (matches.length * MOVES_A_ROUND) / seconds;
}
