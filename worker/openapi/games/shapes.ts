import * as v from "valibot";

type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };
type Fits<Output, T> = [Output, T] extends [T, Frozen<Output>] ? unknown : never;

/** `exactly<T>()(schema)` compiles only if the schema and the type allow the same values. */
export function exactly<T>(): <Schema extends v.GenericSchema>(
  schema: Schema & Fits<v.InferOutput<Schema>, T>,
) => Schema {
  return (schema) => schema;
}

export function noted<Schema extends v.GenericSchema>(
  schema: Schema,
  note: string,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(note));
}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const seat = count;
export const viewer = noted(v.nullable(seat), "Your seat, or null for a spectator.");
