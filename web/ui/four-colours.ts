import { createEffect, createRoot } from "solid-js";
import { createDeviceSwitch } from "./device-switch.ts";

/** Whether each suit of playing cards has its own colour. Styles read it from the root's class. */
export const fourColours = createDeviceSwitch("four-colours", false);

createRoot(() =>
  createEffect(fourColours.on, (on) => {
    document.documentElement.classList.toggle("four-colours", on);
  }),
);
