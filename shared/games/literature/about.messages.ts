import { message } from "../../wording/message.ts";

export const title = message("Fish");
export const blurb = message(
  "Also called Literature: two teams ask for cards, work out who holds what, and claim half-suits.",
);
export const kelp = message("Kelp");
export const coral = message("Coral");
