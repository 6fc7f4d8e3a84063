import { message } from "../../../shared/wording/message.ts";

export const noThanks = message("No thanks");
export const onHoliday = message("You are on holiday until {until}.");
export const useZone = message("Use {city} time");
export const travelled = message("Your sleep hours follow {city} time, and this device does not.");
export const sleepIsOn = message("Sleep hours are on, in {city} time.");
export const change = message("Change");
export const sleepHours = message("Sleep hours");
