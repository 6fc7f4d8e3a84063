import { message } from "../../../shared/wording/message.ts";

export const keepYourSeat = message(
  "<b>Keep your seat.</b> If this browser forgets you or you change phones, a recovery link brings your games back.",
);
export const recoveryLink = message("Recovery link");
export const getLink = message("Get my link");
export const noThanks = message("No thanks");
export const onHoliday = message("You are on holiday until {until}.");
export const sleepOffer = message(
  "Stop your clocks and hold notifications from {from} to {to} each night? You can choose other hours in <a>settings</a>.",
);
export const useZone = message("Use {city} time");
export const travelled = message("Your sleep hours follow {city} time, and this device does not.");
export const sleepIsOn = message("Sleep hours are on, in {city} time.");
export const change = message("Change");
export const turnOnSleep = message("Turn on sleep hours");
export const sleepHours = message("Sleep hours");
