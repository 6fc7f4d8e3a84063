import { message } from "../../shared/wording/message.ts";

export const unreachable = message(
  "Longline is out of reach. Check your connection and try again.",
);
export const busy = message("Longline could not answer just now. Try again in a moment.");
export const quotaSpent = message(
  "This site has used up today's allowance. Play resumes in {wait}, and nobody loses a turn meanwhile.",
);
export const seatLost = message("This device no longer has that seat.");
export const cookiesBlocked = message(
  "This browser is blocking cookies, and Longline needs one to know that it is you. Allow cookies for this site, then try again.",
);
