import { message } from "../../wording/message.ts";

export const you = message("You");
export const gill = message("Gill");
export const pearl = message("Pearl");
export const ray = message("Ray");
export const sandy = message("Sandy");
export const finn = message("Finn");
