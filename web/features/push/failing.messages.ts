import { message } from "../../../shared/wording/message.ts";

export const failing = message(
  "{channel, select, push {Notifications are not reaching this device.} webhook {Notifications are not reaching your webhook.} other {Email is not reaching your address.}}",
);
export const check = message("Check");
