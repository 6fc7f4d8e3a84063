import { message } from "../../../shared/wording/message.ts";

export const checkTheDeal = message("Was the game fair?");
export const checking = message("Checking…");
export const cannotCheckNow = message("The check needs a connection. Open this again to retry.");
