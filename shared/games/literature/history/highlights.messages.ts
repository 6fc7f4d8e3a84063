import { message } from "../../../wording/message.ts";

export const clincher = message("Out of reach");
export const aheadForGood = message("Ahead for good");
export const costlyClaim = message("A costly claim");
export const firstClaim = message("The first claim");
export const lastClaim = message("The last claim");
export const run = message("{count, plural, other {# cards in a row}}");

export const claimed = message(
  "{you, select, true {You claimed} other {{name} claimed}} the {half}, making it {ours} to {theirs}.",
);
export const gaveAway = message(
  "{you, select, true {Your} other {{name}'s}} wrong claim gave away the {half}, making it {ours} to {theirs}.",
);
export const spoilt = message(
  "{you, select, true {You claimed} other {{name} claimed}} the {half} wrongly, and nobody scored.",
);
export const tookInOneTurn = message(
  "{you, select, true {You took} other {{name} took}} the {cards} in one turn.",
);
export const tookFromTo = message(
  "{you, select, true {You began} other {{name} began}} with the {first}, and kept going to the {last}.",
);

export const asks = message("{hits} of {count, plural, one {# ask} other {# asks}} won");
export const claims = message("{right} of {count, plural, one {# claim} other {# claims}} right");
