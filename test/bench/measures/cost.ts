import type { Game } from "../../../shared/game.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { seededRandom } from "../../../shared/random.ts";
import { seat, signUp } from "../contenders/longline.ts";
import { meterOn } from "../meter.ts";
import { freePlan, monthlyBill } from "../prices.ts";
import { startPushSink } from "../push-sink.ts";
import { atMost, figure, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { rowsIn, usageFrom, type Usage } from "../usage.ts";
import { visit } from "../visit.ts";

/** Whole games played by correspondence, on a Worker that counts what Cloudflare bills. */
export async function cost(): Promise<Row[]> {
  const BUILD_DIR = await buildOf("metered");
  const rows = await Promise.all(GAMES.map((game) => costOf(game, game.usualSeats, BUILD_DIR)));
  return rows.flat();
}

async function costOf(game: Game, seats: number, BUILD_DIR: string): Promise<Row[]> {
  await using sink = await startPushSink();
  await using server = await startWorker({ BUILD_DIR, PUSH_ALLOWED_ORIGINS: sink.origin });
  const people = await signUp(server.url, seats);
  const phones = people.map((client) => ({ client, subscription: sink.subscription() }));
  for (const { client, subscription } of phones) await client.subscribe(subscription);
  const meter = meterOn(server.url);
  const atFirst = await meter();
  const id = await seat(people, game.id);
  const random = seededRandom(4);
  const visits: { usage: Usage; pushes: number }[] = [];

  let { waitingOn } = await people[0].look(id);
  let latest = await meter();
  while (waitingOn.length > 0) {
    const [mover] = waitingOn;
    const pushes = sink.pushes();
    waitingOn = await visit(phones[mover], id, (sight) =>
      game.print(game.bot("medium", sight, random)!),
    );
    const [before, after] = [latest, (latest = await meter())];
    visits.push({
      usage: usageFrom((name) => after[name] - before[name]),
      pushes: sink.pushes() - pushes,
    });
  }

  const whole = usageFrom((name) => latest[name] - atFirst[name]);
  const mean = usageFrom(
    (name) => visits.reduce((sum, { usage }) => sum + usage[name], 0) / visits.length,
  );
  const last = rowsIn(visits.at(-1)!.usage);
  const pushed = visits
    .slice(0, -1)
    .filter(({ pushes }) => pushes === 1)
    .map(({ usage }) => rowsIn(usage));
  const rows = pushed.reduce((sum, count) => sum + count) / pushed.length;
  const table = `${game.title}, ${seats} seats`;
  return [
    {
      measure: `${table}: rows written for a move with its push`,
      result: `${figure(rows, 1)} on average, ${Math.max(...pushed)} at most; ${last} for the move that ends the game`,
      target: seats === 2 ? atMost(rows, 12) : undefined,
    },
    { measure: `${table}: a move with its visit`, result: describe(mean, 1) },
    {
      measure: `${table}: a game of ${visits.length} visits`,
      result: `${describe(whole, 0)}, ${figure(whole.storedBytes / 1000)} KB stored`,
    },
    { measure: `${table}: the free plan`, result: freePlan(whole) },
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
