import { message } from "../../../wording/message.ts";

export const placed = message(
  "{agent, select, plan {Your plan placed fish on {circles}.} bot {The bot placed your fish on {circles}.} other {You placed fish on {circles}.}}",
);
export const ate = message(
  "{agent, select, plan {Your plan ate the fish on {circles}.} bot {The bot ate the fish on {circles} for you.} other {You ate the fish on {circles}.}}",
);
export const slid = message(
  "{agent, select, plan {Your plan slid a stack from {from} to {to}.} bot {The bot slid your stack from {from} to {to}.} other {You slid a stack from {from} to {to}.}}",
);
export const attacked = message(
  "{agent, select, plan {Your plan attacked {name} on {at}.} bot {The bot attacked {name} on {at} for you.} other {You attacked {name} on {at}.}}",
);
export const attackedYou = message("{name} attacked your stack on {at}.");
export const committed = message(
  "{agent, select, plan {Your plan put a card face down.} bot {The bot put your card face down.} other {You put a card face down.}}",
);
export const eaten = message("{name} ate your stack of {size} on {at}.");
export const won = message("You ate {name}'s stack of {size} on {at}.");
export const tied = message("Your stack of {size} on {at} tied with {name}'s, and both are gone.");
export const cancelled = message("Your contest with {name} on {at} was stopped.");
export const played = message(
  "{agent, select, plan {Your plan played {card} against {other}.} bot {The bot played {card} against {other}.} other {You played {card} against {other}.}}",
);
export const seatScore = message(
  "{you, select, true {you {score} ({change})} other {{name} {score} ({change})}}",
);
export const score = message("Score: {scores}.");
