import { onSettled } from "solid-js";
import { useClient } from "../../client/index.ts";

/** Fetches what no socket keeps current: when the calling component appears, and whenever the page wakes. */
export function refreshOnWake(refresh: () => void): void {
  const { onWake } = useClient();
  onSettled(() => {
    queueMicrotask(refresh);
    return onWake(refresh);
  });
}
