import type { Env } from "../env.ts";

/** Hono's name for what a request carries. */
export interface Bound {
  Bindings: Env;
}
