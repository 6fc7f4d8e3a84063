import { message } from "../../../../shared/wording/message.ts";

export const title = message("Group chat");
export const about = message(
  "Post the club’s starts, results and standings to Discord, Slack or ntfy.",
);
export const caution = message(
  "Whoever reads the channel can follow its links and watch. Nobody is shown the address again.",
);
export const holdUps = message("When someone is holding a game up");
export const sayNothing = message("Say nothing");
export const nameThem = message("Name them");
export const holdUpsHint = message("Once a turn, when their reminder falls due. Nobody is pinged.");
