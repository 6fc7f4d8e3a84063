import { untrack } from "solid-js";
import type { Api, Client } from "../client/index.ts";

export let client: () => Client;

export function forwardTo(current: () => Client): void {
  client = current;
}

export function forward<K extends keyof Api>(name: K): Api[K] {
  return ((...given: unknown[]) => Reflect.apply(untrack(client).api[name], null, given)) as Api[K];
}
