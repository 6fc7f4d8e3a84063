import {
  toJsonSchema,
  toJsonSchemaDefs,
  type ConversionConfig,
  type JsonSchema,
} from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { ANSWERS } from "./answers.ts";

export function referenceTo(name: string): string {
  return `#/components/schemas/${name}`;
}

const CONFIG: ConversionConfig = {
  target: "draft-2020-12",
  // JSON Schema cannot say everything that a route checks, such as that a time zone exists.
  errorMode: "ignore",
  // `maxLength` counts code points, so for a name it is only an outer bound.
  overrideAction: ({ valibotAction: action, jsonSchema }) =>
    action.type === "max_graphemes" && "requirement" in action
      ? { ...jsonSchema, description: `At most ${action.requirement} visible characters.` }
      : undefined,
  overrideRef: ({ referenceId }) => referenceTo(referenceId),
};

export function requestSchema(schema: GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, CONFIG);
  return converted;
}

export function answerSchemas(): Record<string, JsonSchema> {
  return toJsonSchemaDefs(ANSWERS, CONFIG);
}
