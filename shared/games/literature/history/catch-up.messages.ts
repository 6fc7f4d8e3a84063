import { message } from "../../../wording/message.ts";

export const took = message("{name} took your {cards}.");
export const cardsFrom = message("the {cards} from {name}");
export const won = message(
  "{agent, select, plan {Your plan won {haul}.} bot {The bot won you {haul}.} other {You won {haul}.}}",
);
export const wonThenMissed = message(
  "{agent, select, plan {Your plan won {haul}, then missed.} bot {The bot won you {haul}, then missed.} other {You won {haul}, then missed.}}",
);
export const missed = message(
  "{agent, select, plan {Your plan asked {name} for the {card} and missed.} bot {The bot asked {name} for the {card} and missed.} other {You asked {name} for the {card} and missed.}}",
);
export const passed = message(
  "{agent, select, plan {Your plan passed the turn to {name}.} bot {The bot passed your turn to {name}.} other {You passed the turn to {name}.}}",
);
export const claimed = message(
  "{agent, select, plan {Your plan claimed the {half}.} other {The bot claimed the {half} for you.}}",
);
export const claimedWrongly = message(
  "{agent, select, plan {Your plan claimed the {half} wrongly.} bot {The bot claimed the {half} wrongly.} other {You claimed the {half} wrongly.}}",
);
export const theirWrongClaim = message("{name} claimed the {half} wrongly.");
export const scored = message(
  "{side, select, ours {Your team won the {halves}.} theirs {Team {team} won the {halves}.} other {Nobody scored the {halves}.}}",
);
export const scoredWithCards = message(
  "{side, select, ours {Your team won the {halves}, with your {cards}.} theirs {Team {team} won the {halves}, with your {cards}.} other {Nobody scored the {halves}, which took your {cards}.}}",
);
