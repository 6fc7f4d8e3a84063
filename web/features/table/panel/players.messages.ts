import { message } from "../../../../shared/wording/message.ts";

export const players = message("Players");
export const resign = message("Resign");
export const resignTitle = message("Resign this game?");
export const confirmResign = message("Yes, resign");
export const resignEnds = message("The game ends now, and counts as a loss for you.");
export const resignLeavesBot = message(
  "A bot plays your seat to the end, and you cannot take it back. It counts as a loss for you.",
);
export const easyBot = message("Easy bot");
export const mediumBot = message("Medium bot");
export const strongBot = message("Strong bot");
export const masterBot = message("Master bot");
export const won = message("Won", "this game");
export const lost = message("Lost", "this game");
export const drew = message("Drew");
export const botStoodIn = message("A bot stood in");
export const toMoveBy = message("To move by {time}");
export const bank = message("Bank: {span}");
export const onHoliday = message("On holiday until {time}");
export const you = message("{name} (you)");
export const nudgeSeat = message("Nudge {name}");
export const muteSeat = message("Mute {name}");
export const unmuteSeat = message("Unmute {name}");
export const offerHint = message(
  "You can make a link that gives this seat to a newcomer. The table is told, and {name} can cancel it.",
);
export const linkLabel = message("Link to {name}'s seat");
export const invitation = message("Take over a seat in our game of {game} on Longline.");
export const resigned = message("Resigned");
export const away = message("Away: a bot stands in");
export const onOffer = message("On offer");
export const toMove = message("To move");
export const nudged = message("Nudged");
export const unreachable = message("No notifications");
export const seatStandIn = message("Seat a stand-in");
export const nudge = message("Nudge");
export const unmute = message("Unmute");
export const mute = message("Mute");
export const offer = message("Offer this seat");
export const linkHint = message("The first newcomer to use this link gets the seat and its cards.");
export const copied = message("The link is copied. Send it to one person.");
export const cancelLink = message("Cancel the link");
export const moreTime = message("More time");
export const giveTime = message("Give {name} more time");
export const timeGiven = message("{name} has more time.");
export const yetToAnswer = message("Yet to answer the proposal");
