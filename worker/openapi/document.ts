import * as v from "valibot";
import { bodySchemaOf, sinceQuery } from "../http/input.ts";
import { COOKIE } from "../identity/session.ts";
import type { AnswerName } from "./answers.ts";
import { answerSchemas, referenceTo, requestSchema } from "./json-schema.ts";
import { OPERATIONS, type Operation } from "./operations.ts";

/** As Hono lists them: one for each handler, so several for a route with middleware. */
interface Route {
  readonly method: string;
  readonly path: string;
  readonly handler: object;
}

const SIGNED_IN = [{ token: [] }, { cookie: [] }];
const SINCE = { since: "How many moves you have already." };
const KEY = {
  name: "key",
  in: "query",
  description: "What a stranger needs once the club's link has been replaced.",
  schema: { type: "string" },
};
const PATH_PARAMETER = /:(\w+)/g;

/** The API as OpenAPI 3.1. Paths and request bodies come from the routes themselves. */
export function openApiDocument(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, steps] of Map.groupBy(routes, ({ method, path }) => `${method} ${path}`)) {
    if (!(name in OPERATIONS)) continue;
    const [{ method, path }] = steps;
    const methods = (paths[path.replace(PATH_PARAMETER, "{$1}")] ??= {});
    methods[method.toLowerCase()] = describe(OPERATIONS[name], steps);
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Longline",
      version: "1",
      description:
        "Times are milliseconds since 1970, UTC. Seats count from 0. Every answer has the time in its Server-Time header. Messages follow the language that the player chose, or else Accept-Language.",
    },
    servers: [{ url: "/" }],
    security: SIGNED_IN,
    paths,
    components: {
      schemas: answerSchemas(),
      responses: { Refusal: { description: "A refusal", content: named("Refusal") } },
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        cookie: { type: "apiKey", in: "cookie", name: COOKIE },
      },
    },
  };
}

function describe(operation: Operation, steps: readonly Route[]): object {
  const { summary, answers, open, query, keyed, file } = operation;
  const unnamed = file
    ? { description: "A file", content: { [file]: {} } }
    : { description: "No body" };
  const [{ method, path }] = steps;
  const body = steps.map(({ handler }) => bodySchemaOf(handler)).find(Boolean);
  const since = steps.some(({ handler }) => handler === sinceQuery);
  const responses = Object.entries(answers).map(([status, name]) => [
    status,
    name ? { description: name, content: named(name) } : unnamed,
  ]);
  return {
    operationId: operationId(method, path),
    summary,
    security: open ? [{}, ...SIGNED_IN] : undefined,
    parameters: [...parameters(path, { ...query, ...(since && SINCE) }), ...(keyed ? [KEY] : [])],
    // A missing body is read as `{}`.
    requestBody: body && { required: !v.is(body, {}), content: json(requestSchema(body)) },
    responses: {
      ...Object.fromEntries(responses),
      default: { $ref: "#/components/responses/Refusal" },
    },
  };
}

/** `POST /api/games/:id/take-over` is `postGamesTakeOver`. */
function operationId(method: string, path: string): string {
  const words = path.replace(PATH_PARAMETER, "").split(/\W+/).filter(Boolean).slice(1);
  return method.toLowerCase() + words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
}

function parameters(path: string, query: Readonly<Record<string, string>>): object[] {
  return [
    ...Array.from(path.matchAll(PATH_PARAMETER), ([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...Object.entries(query).map(([name, description]) => ({
      name,
      in: "query",
      description,
      schema: { type: "integer", minimum: 0 },
    })),
  ];
}

function named(name: AnswerName): object {
  return json({ $ref: referenceTo(name) });
}

function json(schema: object): object {
  return { "application/json": { schema } };
}
