import { message } from "../../shared/wording/message.ts";

export const close = message("Close");
export const confirm = message("Confirm");
export const goBack = message("Go back");
export const partFailed = message("This part did not load.");
export const tryAgain = message("Try again");
export const loading = message("Loading…");
export const ourRule = message("(our own rule)");
export const sound = message("Sound");
export const tomorrowAt = message("tomorrow {time}");
export const dayAt = message("{day} {time}");
export const justNow = message("just now");
