import { forward } from "./current.ts";

export const postGame = forward("postGame");
export const getTable = forward("getTable");
export const getPast = forward("getPast");
export const getRecord = forward("getRecord");
export const postAction = forward("postAction");
export const postLeave = forward("postLeave");
export const postCancel = forward("postCancel");
export { type GameRequest, recordAddress, requestId, type TableActions } from "../client/index.ts";
