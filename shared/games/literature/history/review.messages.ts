import { message } from "../../../wording/message.ts";

export const cardWith = message("{you, select, true {{card} with you} other {{card} with {name}}}");
export const certain = message("certain");
export const certainClaim = message("A certain claim");
export const gamble = message(
  "{right, select, true {A right claim at {chance}} other {A wrong claim at {chance}}}",
);
export const claimWasCertain = message(
  "{you, select, true {You claimed the {half}.} other {{name} claimed the {half}.}} On what could be known from that seat, the claim was certain.",
);
export const claimHadChance = message(
  "{you, select, true {You claimed the {half}.} other {{name} claimed the {half}.}} On what could be known from that seat, the claim had a {chance} chance.",
);
export const cardsFrom = message(
  "{you, select, true {the {cards} from you} other {the {cards} from {name}}}",
);
export const cardsMissed = message(
  "{count, plural, one {A certain card missed} other {# certain cards missed}}",
);
export const couldHaveTaken = message(
  "{you, select, true {You lost the turn, but could first have taken {cards}.} other {{name} lost the turn, but could first have taken {cards}.}}",
);
export const andAlso = message("{some}, and {more}");
export const wonLater = message("The team won them later.");
export const neverWon = message("The team never won them.");
export const claimPutOff = message("A certain claim put off");
export const claimMissed = message("A certain claim missed");
export const couldHaveClaimed = message(
  "{you, select, true {You could have claimed the {half} for certain.} other {{name} could have claimed the {half} for certain.}}",
);
