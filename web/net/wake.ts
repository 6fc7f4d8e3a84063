import { createSignal } from "solid-js";

const isShown = (): boolean => document.visibilityState === "visible";
const [visible, setVisible] = createSignal(isShown());
document.addEventListener("visibilitychange", () => setVisible(isShown()));

/** Whether the player can see this page. */
export { visible };

/** Calls `wake` whenever the page may have missed news. Returns a function that stops this. */
export function onWake(wake: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  document.addEventListener("visibilitychange", () => isShown() && wake(), { signal });
  addEventListener("online", () => wake(), { signal });
  return () => stop.abort();
}
