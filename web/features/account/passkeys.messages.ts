import { message } from "../../../shared/wording/message.ts";

export const unfinished = message("The passkey was cancelled, or none was found here.");
export const duplicate = message("This device already has a passkey for your account.");
export const unusable = message("This browser could not use a passkey here.");
