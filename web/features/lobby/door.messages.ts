import { message } from "../../../shared/wording/message.ts";

export const areYouReady = message("Ready to play?");
export const youAreReady = message("You are ready");
export const clockStarts = message("The clock starts as soon as everyone is ready.");
export const waitingFor = message("Waiting for {names}.");
export const holdsFor = message(
  "Your answer holds for {minutes, plural, one {# minute} other {# minutes}}.",
);
export const closesAt = message(
  "The clock starts as soon as everyone is ready. If that is not by {when}, the table closes.",
);
export const botsStandInAt = message(
  "The clock starts as soon as everyone is ready. At {when} bots stand in for anyone who is not.",
);
export const ready = message("I'm ready");
export const notReady = message("I'm not ready");
export const startAnyway = message("Start without waiting");

export const atTheDoor = message("At the door");
export const requests = message(
  "{count, plural, one {One person has asked for a seat, and is told when one frees up.} other {# people have asked for a seat, and are told when one frees up.}}",
);
export const keptOut = message("Kept out");
export const letIn = message("Let in");
export const letInName = message("Let in {name}");
