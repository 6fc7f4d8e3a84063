import { message } from "../../../wording/message.ts";

export const aheadForGood = message(
  "{you, select, true {You go} other {{name} goes}} ahead for good",
);
export const biggestBite = message("The biggest bite");
export const upset = message("The smaller fish wins");
export const lastContest = message("The last contest");
export const firstContest = message("The first contest");

export const ateNeutral = message(
  "{you, select, true {You ate} other {{name} ate}} the neutral fish on {to}.",
);
export const ate = message(
  "{reader, select, winner {You ate {fish} of {loser}'s fish} loser {{winner} ate {fish} of your fish} other {{winner} ate {fish} of {loser}'s fish}}, with {card} against {beaten}.",
);
export const tied = message("Neither side won on {to}, and both stacks were lost.");
export const escaped = message(
  "{you, select, true {Your} other {{name}'s}} octopus called off the contest on {to}.",
);

export const contests = message("{won} of {count, plural, one {# contest} other {# contests}} won");
export const eaten = message("{count, plural, other {# fish eaten}}");
