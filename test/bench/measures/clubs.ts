import * as v from "valibot";
import { median } from "../../../scripts/statistics.ts";
import { ClubSchema } from "../../../shared/protocol/club.ts";
import type { Client } from "../../support/api.ts";
import { longline, matchAt, signUp } from "../contenders/longline.ts";
import { SEATS } from "../match.ts";
import { hasNoAlarmSoon, meterOn, usedBetween } from "../meter.ts";
import { ratioRow, type Row } from "../report.ts";
import { buildOf, startWorker } from "../servers.ts";
import { interleaved, inTurn, medianMs } from "../turns.ts";
import { rowsIn, type Usage } from "../usage.ts";

const SIZES = [500, 50];
const SIGN_UPS_AT_ONCE = 10;
const METERED_ROUNDS = 5;

type Club = Awaited<ReturnType<typeof found>>;

/** A club costs its tables nothing, and one ten times as large may cost ten times as much. */
export async function clubs(): Promise<Row[]> {
  await using server = await startWorker({ BUILD_DIR: await buildOf("metered") });
  return [...(await moves(server.url)), ...(await sizes(server.url))];
}

async function moves(url: string): Promise<Row[]> {
  const club = await found(await signUp(url, SEATS.length), { game: "literature", seats: 6 });
  await club.queue(club.members);
  await meterOn(url)(hasNoAlarmSoon);
  const { id, people } = await club.oldestTable();
  const matches = [await matchAt(people, id), await longline(url).newMatch()];
  const costs = await costsOf(
    url,
    matches.map((match) => async () => match.miss),
  );
  const samples = await interleaved(
    500,
    matches.map((match) => match.miss),
  );
  for (const match of matches) match.close();
  const measure = "a move at a club's table against any other";
  return [
    ratioRow(`Rows written by ${measure}`, medians(costs, rowsIn), "rows", 1),
    ratioRow(`Object requests of ${measure}`, medians(costs, callsIn), "calls", 1),
    ratioRow(`Time of ${measure}`, samples.map(medianMs), "ms", 1.2),
  ];
}

/** At two seats a resignation is a result, and the larger club is at its limit of tables. */
async function sizes(url: string): Promise<Row[]> {
  const all: Club[] = [];
  for (const size of SIZES) {
    const members = await inTurn(size / SIGN_UPS_AT_ONCE, () => signUp(url, SIGN_UPS_AT_ONCE));
    const club = await found(members.flat(), { game: "fish-eat-fish", seats: 2 });
    // With an odd number in, someone is waiting, so that every result opens a table.
    await club.queue(club.members.slice(1));
    all.push(club);
  }
  const results = await costsOf(
    url,
    all.map((club) => async () => {
      const { id, people } = await club.oldestTable();
      return () => people[0].call("POST", `/api/games/${id}/resign`, {});
    }),
  );
  for (const club of all)
    if ((await club.look()).season.games !== METERED_ROUNDS) throw new Error("A result is lost.");
  const pages = await interleaved(
    100,
    all.map((club) => club.timePage),
  );
  const measure = "at 500 members against 50";
  const clubTime = medians(results, ({ clubMilliseconds }) => clubMilliseconds);
  return [
    ratioRow(
      `Time of a club's page ${measure}`,
      medians(pages, ({ ms }) => ms),
      "ms",
      10,
    ),
    ratioRow(
      `Bytes of a club's page ${measure}`,
      medians(pages, ({ bytes }) => bytes),
      "bytes",
      10,
    ),
    ratioRow(`The club's time for a result ${measure}`, clubTime, "ms", 10),
    ratioRow(`Rows written by a result ${measure}`, medians(results, rowsIn), "rows", 10),
    ratioRow(`Object requests of a result ${measure}`, medians(results, callsIn), "calls", 10),
  ];
}

async function found(members: Client[], terms: object) {
  const [founder, ...others] = members;
  const { id } = v.parse(
    ClubSchema,
    await founder.call("POST", "/api/clubs", { name: "Club", ...terms }),
  );
  const path = `/api/clubs/${id}`;
  for (const member of others) await member.call("POST", `${path}/join`, {});
  const look = async () => v.parse(ClubSchema, await founder.call("GET", path));
  return {
    members,
    look,
    async queue(who: Client[]) {
      for (const member of who) await member.call("POST", `${path}/queue`, { wants: "always" });
    },
    /** Members are numbered from 1 as they join. */
    async oldestTable() {
      const table = (await look()).tables.findLast(({ status }) => status === "playing")!;
      return { id: table.id, people: table.seats.map(({ member }) => members[member! - 1]) };
    },
    async timePage() {
      const began = performance.now();
      const { byteLength } = await (await founder.request("GET", path)).arrayBuffer();
      return { ms: performance.now() - began, bytes: byteLength };
    },
  };
}

/** What each deed costs, with all that it sets off. Getting it ready is not counted. */
async function costsOf(url: string, preparations: (() => Promise<() => Promise<unknown>>)[]) {
  const meter = meterOn(url);
  await meter(hasNoAlarmSoon);
  return interleaved(
    METERED_ROUNDS,
    preparations.map((prepare) => async () => {
      const deed = await prepare();
      const before = await meter(hasNoAlarmSoon);
      await deed();
      return usedBetween(before, await meter(hasNoAlarmSoon));
    }),
  );
}

const callsIn = ({ objectRequests }: Usage) => objectRequests;

function medians<T>(samples: T[][], figure: (sample: T) => number) {
  return samples.map((some) => median(some.map(figure)));
}
