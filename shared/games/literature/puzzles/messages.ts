import { message } from "../../../wording/message.ts";

export const question = message("Who must hold the {card}?");
