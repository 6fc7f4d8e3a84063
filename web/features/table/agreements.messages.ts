import { message } from "../../../shared/wording/message.ts";

export const proposes = message(
  "{pause, select, true {{name} proposes a pause.} other {{name} proposes to call the game off.}}",
);
export const youProposed = message(
  "{pause, select, true {You proposed a pause.} other {You proposed to call the game off.}}",
);
export const waitingFor = message("Waiting for {names}.");
export const agree = message("Agree");
export const no = message("No");
export const withdraw = message("Withdraw");
export const turnedDown = message(
  "{pause, select, true {{name} said no to a pause.} other {{name} said no to calling the game off.}}",
);
export const dismiss = message("Dismiss");
export const pausedUntil = message("Nothing moves until someone resumes, or until {time}.");
export const resume = message("Resume");
export const resumeTitle = message("Resume the game?");
export const resumeEffect = message(
  "Everyone is told, and play goes on at once. The clocks wait a while longer, and then each has the time that it had left.",
);
export const resumeNow = message("Resume now");
export const pause = message("Pause…");
export const pauseTitle = message("Pause this game?");
export const pauseEffect = message(
  "No clock runs and nothing moves until someone resumes it, for up to {days} days.",
);
export const confirmPause = message("Pause", "agreeing to one");
export const callOff = message("Call off…");
export const callOffTitle = message("Call this game off?");
export const callOffEffect = message("The game ends for good, with no winner and no loser.");
export const confirmCallOff = message("Call it off");
export const mustAgree = message("{names} must agree first, and play goes on meanwhile.");
export const propose = message("Propose it");
