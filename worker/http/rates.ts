import type { Context, MiddlewareHandler } from "hono";
import { limitsAreOff, type Env, type Bound } from "../env.ts";
import { identify, signedIn } from "../identity/session.ts";
import { RATE_LIMITED, Refused } from "./refusals.ts";

/** The rate-limit bindings, whose figures are in `wrangler.toml`. */
type Limiter = { [Name in keyof Env]-?: Env[Name] extends RateLimit ? Name : never }[keyof Env];

export function perAddress(limiter: Limiter): MiddlewareHandler<Bound> {
  return limited(limiter, addressOf);
}

export function perPlayer(limiter: Limiter): MiddlewareHandler<Bound> {
  return limited(limiter, async (c) => (await signedIn(c)).player);
}

/** For a route that strangers may use too. */
export function perCaller(limiter: Limiter): MiddlewareHandler<Bound> {
  return limited(limiter, async (c) => (await identify(c))?.player ?? addressOf(c));
}

/** Counts one use, and says whether `key` is still within its share of the minute. */
export async function isWithinRate(env: Env, limiter: Limiter, key: string): Promise<boolean> {
  return limitsAreOff(env) || (await env[limiter].limit({ key })).success;
}

export async function spend(c: Context<Bound>, limiter: Limiter, key: string): Promise<void> {
  if (!(await isWithinRate(c.env, limiter, key))) throw new Refused(RATE_LIMITED);
}

function limited(
  limiter: Limiter,
  keyOf: (c: Context<Bound>) => string | Promise<string>,
): MiddlewareHandler<Bound> {
  return async (c, next) => {
    if (!limitsAreOff(c.env)) await spend(c, limiter, await keyOf(c));
    await next();
  };
}

export function addressOf(c: Context<Bound>): string {
  return networkOf(c.req.header("CF-Connecting-IP") ?? "");
}

/** One IPv6 customer has a whole /64, so its addresses count as one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
