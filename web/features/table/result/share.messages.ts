import { message } from "../../../../shared/wording/message.ts";

export const summary = message("{game}: {result}");
export const savedAndCopied = message("The picture is saved, and the game's link is copied.");
export const saved = message("The picture is saved. The game's link is {link}");
