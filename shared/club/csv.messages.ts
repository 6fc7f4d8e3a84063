import { message } from "../wording/message.ts";

export const name = message("Name");
export const place = message("Place");
export const played = message("Played");
export const won = message("Won");
export const drawn = message("Drawn");
export const lost = message("Lost");
export const rating = message("Rating");
export const provisional = message("Provisional");
export const yes = message("yes");
export const no = message("no");
