import { message } from "../../../shared/wording/message.ts";

export const resigned = message("{count, plural, other {{names} resigned.}}");
export const youResigned = message("You resigned.");
export const youAndOthersResigned = message("{names} resigned.");
export const you = message("You", "in a list");
