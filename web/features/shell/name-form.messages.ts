import { message } from "../../../shared/wording/message.ts";

export const yourName = message("Your name");
export const noCookies = message(
  "This browser is blocking cookies, and Longline needs one to remember your seat. Allow cookies for this site, then try again.",
);
