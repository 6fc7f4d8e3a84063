import { message } from "../../../shared/wording/message.ts";

export const notifications = message("Notifications");
export const pushOffer = message("Shall we tell you when it is your move again?");
export const pushIsOn = message("Notifications are on. You will hear when it is your move.");
export const sleepHours = message("Sleep hours");
export const sleepOffer = message("Stop your clocks from {from} to {to} each night?");
export const sleepIsOn = message("Sleep hours are on, in {city} time. Settings has other hours.");
export const recoveryLink = message("Recovery link");
export const recoveryOffer = message("Keep your seat if this browser forgets you.");
export const turnOn = message("Turn on");
export const getLink = message("Get my link");
export const noThanks = message("No thanks");
