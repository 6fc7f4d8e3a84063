import { message } from "../../../wording/message.ts";

export const loses = message("loses");
export const ties = message("ties");
export const noContest = message("no contest");
export const wins = message("wins");
export const octopusOn = message("An octopus on {to}");
export const tieOn = message("A tie on {to}");
export const winsOn = message("{you, select, true {You win on {to}} other {{name} wins on {to}}}");
export const played = message(
  "{you, select, true {You played {card} with a stack of {size}.} other {{name} played {card} with a stack of {size}.}}",
);
