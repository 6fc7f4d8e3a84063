import { recall, remember } from "../../../ui/stored.ts";

const keyOf = (id: string): string => `device:practice:${id}`;

/** How many positions of an exercise this device has finished. A lesson has only one. */
export function tallyOf(id: string): number {
  const count = Number(recall(keyOf(id)));
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

export function recordFinished(id: string, number: number): void {
  remember(keyOf(id), String(Math.max(number, tallyOf(id))));
}
