import { createMemo } from "solid-js";
import { createStored } from "../../ui/stored.ts";

/** A few whole numbers that this device keeps under `key`. Anything else there counts as nothing kept. */
export function createKept<Field extends string>(
  key: string,
  fields: readonly Field[],
): [() => Record<Field, number> | null, (value: Record<Field, number>) => void] {
  const [stored, store] = createStored(() => key);
  const kept = createMemo(() => {
    try {
      const value = JSON.parse(stored() ?? "");
      return fields.every((field) => Number.isSafeInteger(value[field])) ? value : null;
    } catch {
      return null;
    }
  });
  return [kept, (value) => store(JSON.stringify(value))];
}
