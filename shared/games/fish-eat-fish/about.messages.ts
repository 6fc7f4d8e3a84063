import { message } from "../../wording/message.ts";

export const title = message("Fish Eat Fish");
export const blurb = message(
  "Gobble up small fish, bluff your rivals with a face-down card, and end with the most.",
);
