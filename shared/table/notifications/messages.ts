import { message } from "../../wording/message.ts";

export const reminder = message("Time is running out: {left} left.");
export const nudge = message("{name} is waiting for you.");
export const timeout = message(
  "Your time ran out, so a bot moved for you. Miss another and it keeps your seat.",
);
export const standIn = message("A bot is standing in for you.");
export const takeSeatBack = message("Open the game to take your seat back.");
export const replaced = message(
  "Someone has taken over your seat from the bot that stood in for you.",
);
export const full = message("Your table is full.");
export const startWhenReady = message("Start the game when you are ready.");
export const everyoneHere = message("Every seat is taken.");
export const sayReady = message("Open the game and say that you are ready.");
export const seatFree = message("A seat is free at the table where you asked for one.");
export const firstToCome = message("The first to come has it.");
export const start = message("The game has begun.");
export const over = message("The game is over.");
export const resigned = message("{count, plural, other {{names} resigned.}}");
export const rematch = message("{name} wants a rematch.");
export const rematchByFriend = message("A friend wants a rematch.");
export const invitation = message("{name} invites you to play.");
export const invitationByFriend = message("A friend invites you to play.");
export const seatWaiting = message("Your seat is waiting.");
export const closed = message("The table closed before the game began.");
export const removed = message("The host has freed your seat.");
export const yourSeatOffered = message(
  "The host has made a link for someone to take over your seat. Open the game to keep it.",
);
export const seatOffered = message(
  "The host has made a link for someone to take over {name}'s seat.",
);
export const takenOver = message(
  "{count, plural, one {{names} has taken over a seat from its stand-in.} other {{names} have taken over seats from their stand-ins.}}",
);
export const absent = message("A bot is standing in for {name}.");
export const resignedToBot = message("{name} resigned, and a bot has the seat.");
export const declined = message(
  "{count, plural, other {{rematch, select, true {{names} declined the rematch, so a seat is free.} other {{names} declined, so a seat is free.}}}}",
);
export const someoneDeclined = message(
  "{rematch, select, true {A player declined the rematch, so a seat is free.} other {A player declined, so a seat is free.}}",
);
export const terms = message("The host has changed the table's rules or pace.");
export const renamed = message("The host has renamed the table.");
export const newTerms = message("The rules, pace or seats have changed.");
export const proposal = message(
  "{pause, select, true {{name} proposes a pause.} other {{name} proposes to call the game off, with no loser.}} Open the game to answer.",
);
export const turnedDown = message(
  "{pause, select, true {{name} said no to a pause.} other {{name} said no to calling the game off.}}",
);
export const paused = message("Everyone agreed, so the game is paused. Anyone can resume it.");
export const resumed = message("The pause is over.");
export const clocksGoOn = message("The clocks go on in {wait}.");
export const moreTime = message("{name} gave you more time: {left} left.");
export const calledOff = message("The game was called off by agreement.");
export const conventions = message("Team {team}'s conventions have changed.");
export const chat = message("{name}: {text}");
