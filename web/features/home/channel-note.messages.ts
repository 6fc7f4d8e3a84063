import { message } from "../../../shared/wording/message.ts";

export const pushFailing = message("Notifications are not reaching this device.");
export const webhookFailing = message("Notifications are not reaching your webhook.");
export const check = message("Check");
