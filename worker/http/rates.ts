import type { Context, MiddlewareHandler } from "hono";
import type { Env } from "../env.ts";
import { signedIn } from "../identity/session.ts";
import type { Bound } from "./context.ts";
import { RATE_LIMITED, Refused } from "./refusals.ts";

/** The rate-limit bindings, whose figures are in `wrangler.toml`. */
type Limiter = { [Name in keyof Env]-?: Env[Name] extends RateLimit ? Name : never }[keyof Env];

export function perAddress(limiter: Limiter): MiddlewareHandler<Bound> {
  return limited(limiter, (c) => networkOf(c.req.header("CF-Connecting-IP") ?? ""));
}

export function perPlayer(limiter: Limiter): MiddlewareHandler<Bound> {
  return limited(limiter, async (c) => (await signedIn(c)).player);
}

function limited(
  limiter: Limiter,
  keyOf: (c: Context<Bound>) => string | Promise<string>,
): MiddlewareHandler<Bound> {
  return async (c, next) => {
    if (c.env.RATE_LIMITS !== "off") {
      const { success } = await c.env[limiter].limit({ key: await keyOf(c) });
      if (!success) throw new Refused(RATE_LIMITED);
    }
    await next();
  };
}

/** One IPv6 customer has a whole /64, so its addresses count as one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
