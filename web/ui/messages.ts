import { message } from "../../shared/wording/message.ts";

export const close = message("Close");
