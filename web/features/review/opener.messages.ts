import { message } from "../../../shared/wording/message.ts";

export const tooLarge = message("The file is over 1 MB, which is more than any record.");
export const unreadable = message("That could not be read. Choose a record's .json file.");
export const paste = message("Or paste its text");
export const title = message("Open a saved game");
export const choose = message("Choose a record");
export const drop = message("or drop one here. It stays on this device.");
export const open = message("Open");
export const whereFrom = message("Every finished game has a record: save it from the result.");
