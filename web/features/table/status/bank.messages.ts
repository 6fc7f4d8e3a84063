import { message } from "../../../../shared/wording/message.ts";

export const yours = message("Your bank: {span}");
export const included = message("Bank included");
export const empty = message("Your bank is empty");
