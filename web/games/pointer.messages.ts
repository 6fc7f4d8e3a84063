import { message } from "../../shared/wording/message.ts";

export const nowChoose = message("Now choose {control}.");
