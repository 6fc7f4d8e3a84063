import { createSignal } from "solid-js";
import { recall, remember } from "./stored.ts";

export interface DeviceSwitch {
  on(): boolean;
  set(on: boolean): void;
}

/** A setting that belongs to this browser, whoever is signed in. Its other tabs follow at once. */
export function createDeviceSwitch(name: string, byDefault: boolean): DeviceSwitch {
  const key = `device:${name}`;
  const stored = (): boolean => (byDefault ? recall(key) !== "off" : recall(key) === "on");
  const [on, setOn] = createSignal(stored());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) setOn(stored());
  });
  return {
    on,
    set(next) {
      remember(key, next ? "on" : "off");
      setOn(next);
    },
  };
}
