import { message } from "../../../shared/wording/message.ts";

export const playedWith = message("People you have played with");
export const inviteName = message("Invite {name}");
export const more = message("{count} more");
export const invited = message("{name} is invited, and has a seat kept.");
export const yourBots = message("Your bots");
export const seatName = message("Seat {name}");
