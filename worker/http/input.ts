import type { Context, MiddlewareHandler } from "hono";
import { LIMITS } from "../../shared/limits.ts";
import { parseJson } from "../../shared/protocol/parse.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Bound } from "../env.ts";
import * as m from "../messages.ts";
import { accepted, Refused } from "./refusals.ts";

import type * as v from "valibot";

type Reads<S extends v.GenericSchema> = {
  in: { json: v.InferInput<S> };
  out: { json: v.InferOutput<S> };
};

const schemas = new WeakMap<object, v.GenericSchema>();

/** The schema by which a route's handler reads the body, if it is one that `body` made. */
export function bodySchemaOf(handler: object): v.GenericSchema | undefined {
  return schemas.get(handler);
}

/** Reads the body by a schema. No body at all counts as `{}`, and the content type is not minded. */
export function body<S extends v.GenericSchema<unknown, object>>(
  schema: S,
): MiddlewareHandler<Bound, string, Reads<S>> {
  const read: MiddlewareHandler<Bound, string, Reads<S>> = async (c, next) => {
    const text = await boundedText(c.req.raw);
    c.req.addValidatedData("json", accepted(parseJson(schema, text.trim() || "{}")));
    await next();
  };
  schemas.set(read, schema);
  return read;
}

async function boundedText(request: Request): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.byteLength;
    if (bytes > LIMITS.bodyBytes) {
      throw new Refused(
        refuse("too-large", () => m.largeBody({ kilobytes: LIMITS.bodyBytes / 1024 })),
      );
    }
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}

type Since = { in: { query: { since?: string } }; out: { query: { since?: number } } };

/** Reads `?since=`, the number of moves that the client has already. */
export const sinceQuery: MiddlewareHandler<Bound, string, Since> = async (c, next) => {
  c.req.addValidatedData("query", { since: countIn(c, "since") });
  await next();
};

/** A whole number in the query, if it is given. */
export function countIn(c: Context<Bound>, name: string): number | undefined {
  const text = c.req.query(name);
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Refused(refuse("malformed", () => m.notWhole({ name })));
}
