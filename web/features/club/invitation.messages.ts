import { message } from "../../../shared/wording/message.ts";

export const link = message("The club’s link");
export const hint = message("Pin this link in your group’s chat. Anyone who has it can join.");
export const joinUs = message("Join {club} on Longline.");
export const copied = message("Link copied.");
export const qrCode = message("QR code");
export const qrCodeLabel = message("The club’s link as a QR code");
