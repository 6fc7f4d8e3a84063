import { message } from "../shared/wording/message.ts";

export const device = message(
  "{kind, select, program {A program} unknown {A browser} other {{browser}}}",
);
export const deviceOn = message(
  "{kind, select, program {A program on {system}} unknown {A browser on {system}} other {{browser} on {system}}}",
);
