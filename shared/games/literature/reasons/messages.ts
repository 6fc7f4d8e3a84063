import { message } from "../../../wording/message.ts";

export const lacks = message(
  "{you, select, true {You lack the {card}.} other {{name} lacks the {card}.}}",
);
export const everyDeal = message(
  "No single move shows it, but it is so in every deal that fits all that you have seen.",
);
export const inYourHand = message("It is in your hand.");
export const notInYourHand = message("It is not in your hand.");
export const won = message(
  "{reader, select, target {{name} won it from you on move {move}, and nobody has taken it since.} other {{name} won it from {other} on move {move}, and nobody has taken it since.}}",
);
export const asked = message(
  "{name} asked for it on move {move}, so lacked it then, and it has not moved since.",
);
export const denied = message(
  "{name} was asked for it on move {move} and did not have it. It has not moved since.",
);
export const noCards = message("{name} has no cards.");
export const holdsIt = message("{name} holds it.");
export const nobodyElse = message("Everyone else is known to lack it.");
export const lastOfHalf = message(
  "{name} asked in this half-suit on move {move}, so held one of its cards then, and it cannot have been any of the other five.",
);
export const handKnown = message(
  "{name} has {count, plural, one {# card} other {# cards}}, known to be the {cards}.",
);
export const handForced = message(
  "{name} has {count, plural, one {# card} other {# cards}}, and is known to lack all but the {cards}.",
);
