import { forward } from "./current.ts";

export const getPushKey = forward("getPushKey");
export const putSubscription = forward("putSubscription");
export const putSleep = forward("putSleep");
export const putHoliday = forward("putHoliday");
