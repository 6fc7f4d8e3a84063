import { message } from "../wording/message.ts";

export const seat = message("Seat {seat}");
export const team = message("Team {team}");
export const heading = message("{title}: {names}.");
export const resignedDuring = message("{names} resigned during the game.");
export const scoreFor = message("{score} for {side}");
export const scores = message("Scores: {scores}.");
export const waitingFor = message("The game is waiting for {names}.");
export const resigns = message("{name} resigns.");
export const moveLimit = message("The game reaches the move limit.");
export const endsEarly = message("The game ends early: {reason}.");
export const calledOff = message("The players call the game off.");
