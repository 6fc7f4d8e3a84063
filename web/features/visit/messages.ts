import { message } from "../../../shared/wording/message.ts";

export const freeSeat = message("A free seat");
export const team = message("Team {name}");
export const byTimeout = message(
  "{you, select, true {(A bot moved: your time ran out.)} other {(A bot moved: {name}'s time ran out.)}}",
);
export const byStandIn = message(
  "{you, select, true {(A bot stood in for you.)} other {(A bot stood in for {name}.)}}",
);
export const byForce = message("(The move was forced.)");
export const byPlan = message("(Played by your plan.)");
