import type { Context } from "hono";
import { refuse } from "../../shared/refusal.ts";
import type { Caller } from "../identity/token.ts";
import type { Bound } from "./context.ts";
import { Refused } from "./refusals.ts";
import * as m from "../messages.ts";

/** What the Worker has established about a socket, for the object that takes it over. */
export interface Handover {
  readonly caller: Caller | null;
  readonly language?: string;
  readonly since?: number;
}

/** A socket cannot cross RPC, so it goes by `fetch`, in a request that holds nothing of the client's. */
export function handOver(
  c: Context<Bound>,
  object: Pick<Fetcher, "fetch">,
  handover: Handover,
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    throw new Refused(refuse("malformed", m.notASocket));
  }
  const headers = { Upgrade: "websocket", Handover: JSON.stringify(handover) };
  return object.fetch("https://object/", { headers });
}

export function readHandover(request: Request): Handover {
  return JSON.parse(request.headers.get("Handover") ?? "");
}
