import { figure } from "./report.ts";
import { rowsIn, type Usage } from "./usage.ts";

const MILLION = 1e6;
const PAID_PLAN_DOLLARS = 5;
const OBJECT_GIGABYTES = 0.128;
const MESSAGES_A_REQUEST = 20;
const STORAGE = { includedGigabytes: 5, dollarsAGigabyte: 0.2 };

/** Cloudflare's list prices: what is free a day, what the paid plan includes a month, and dollars a million. */
const METERS = [
  {
    name: "Worker requests",
    free: 100_000,
    included: 10e6,
    price: 0.3,
    of: (usage: Usage) => usage.workerRequests,
  },
  {
    name: "object requests",
    free: 100_000,
    included: 1e6,
    price: 0.15,
    of: (usage: Usage) => usage.objectRequests + usage.socketMessages / MESSAGES_A_REQUEST,
  },
  { name: "rows written", free: 100_000, included: 50e6, price: 1, of: rowsIn },
  {
    name: "rows read",
    free: 5e6,
    included: 25e9,
    price: 0.001,
    of: (usage: Usage) => usage.rowsRead,
  },
  {
    name: "duration",
    free: 13_000,
    included: 400_000,
    price: 12.5,
    of: (usage: Usage) => (usage.milliseconds / 1000) * OBJECT_GIGABYTES,
  },
];

export function gamesADay(game: Usage) {
  return Math.floor(Math.min(...METERS.map(({ free, of }) => free / of(game))));
}

/** How many such games a day each limit allows, the tightest first. */
export function freePlan(game: Usage) {
  const [first, ...others] = METERS.map(({ name, free, of }) => ({
    name,
    games: Math.floor(free / of(game)),
  })).toSorted((a, b) => a.games - b.games);
  const rest = others.map(({ name, games }) => `${name} ${figure(games)}`).join(", ");
  return `${figure(first.games)} games a day, limited by ${first.name} (${rest})`;
}

/** Use beyond what is included is rounded up to the next million. */
export function monthlyBill(game: Usage, games: number) {
  const gigabytes = (game.storedBytes * games) / 1e9;
  const items = [
    { name: "plan", dollars: PAID_PLAN_DOLLARS },
    ...METERS.map(({ name, included, price, of }) => ({
      name,
      dollars: Math.ceil(Math.max(0, of(game) * games - included) / MILLION) * price,
    })),
    {
      name: "storage",
      dollars: Math.max(0, gigabytes - STORAGE.includedGigabytes) * STORAGE.dollarsAGigabyte,
    },
  ].toSorted((a, b) => b.dollars - a.dollars);
  const total = items.reduce((sum, { dollars }) => sum + dollars, 0);
  return `$${figure(total)} (${items.map(({ name, dollars }) => `${name} $${figure(dollars)}`).join(", ")})`;
}
