import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../../scripts/headless.ts";
import { moveOnBoard } from "../../support/board.ts";
import { seat, signUp } from "../contenders/longline.ts";
import { hasNoAlarmSoon, meterOn, usedBetween } from "../meter.ts";
import { startPushSink } from "../push-sink.ts";
import { atMost, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { boardAwaiting, makePatient, phoneOf } from "../visit.ts";

/** Long enough for a page to do all that it can without another answer. */
const TRIP_MS = 4000;

/** A returning phone opens a game, and moves by tapping: with its push lost, and with it delivered. */
export async function opening(): Promise<Row[]> {
  await using sink = await startPushSink();
  const BUILD_DIR = await buildOf("metered");
  await using server = await startWorker({ BUILD_DIR, PUSH_ALLOWED_ORIGINS: sink.origin });
  using network = await heldNetwork(server.url);
  await using browser = await launchChromium();
  const meter = meterOn(server.url, 1000);
  const [ana, ben] = await signUp(server.url, 2);
  const phone = await phoneOf(browser, ana, sink.subscription(), network.origin);
  await makePatient(phone);
  const id = await seat([ana, ben], "fish-eat-fish");
  const board = boardAwaiting(phone.tab);

  async function visit(pushed: boolean) {
    for (let seen; (seen = await ben.look(id)).legal.length > 0;) await ben.move(id, seen.legal[0]);
    const [move] = (await ana.look(id)).legal;
    const atFirst = await meter(hasNoAlarmSoon);
    const pushes = sink.take();
    if (pushed) await phone.push(pushes.at(-1)!.data);
    const before = await meter((now) => !pushed || now.workerRequests > atFirst.workerRequests);
    network.hold();
    const loaded = phone.tab.goto(`/g/${id}`);
    let trips = 0;
    for (; await sleep(TRIP_MS).then(() => board.isHidden()); trips++) network.pass();
    network.open();
    await Promise.all([loaded, meter()]);
    await moveOnBoard(phone.tab, move);
    await meter(hasNoAlarmSoon);
    await phone.leave();
    const requests = usedBetween(before, await meter()).workerRequests;
    return { trips, requests, ahead: usedBetween(atFirst, before).workerRequests };
  }

  await visit(false);
  const [lost, pushed] = [await visit(false), await visit(true)];
  const row = (measure: string, count: number, limit: number): Row => ({
    measure,
    result: String(count),
    target: atMost(count, limit),
  });
  return [
    row("Round trips before the current board shows", lost.trips, 1),
    row("The same, after its push arrived", pushed.trips, 0),
    row("Worker requests to open a game and move", Math.max(lost.requests, pushed.requests), 3),
    row("Worker requests to fetch a game ahead", pushed.ahead, 1),
  ];
}

/** A relay that can hold back all that a browser sends, and let it through one round trip at a time. */
async function heldNetwork(url: string) {
  let held: (() => void)[] | null = null;
  const relay = createServer((browser) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    browser.on("data", (data) => (held ? held.push(() => server.write(data)) : server.write(data)));
    server.pipe(browser);
    for (const end of [browser, server]) end.on("error", () => undefined);
    browser.on("close", () => server.end());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const pass = () => held?.splice(0).forEach((send) => send());
  return {
    origin: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    hold: () => void (held = []),
    pass,
    open() {
      pass();
      held = null;
    },
    [Symbol.dispose]: () => void relay.close(),
  };
}
