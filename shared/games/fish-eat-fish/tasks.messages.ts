import { message } from "../../wording/message.ts";

export const placeYours = message("Your move: place a fish");
export const placeNow = message("Place a fish.");
export const placeAwaited = message("Waiting for {names} to place a fish");
export const placeAwaitedBriefly = message("{names} to place a fish");

export const chooseYours = message("Your move: choose a card");
export const chooseNow = message("Choose a card.");
export const chooseAwaited = message("Waiting for {names} to choose a card");
export const chooseAwaitedBriefly = message("{names} to choose a card");

export const moveYours = message("Your move: slide or attack");
export const moveNow = message("Slide or attack.");
export const moveAwaited = message("Waiting for {names} to slide or attack");
export const moveAwaitedBriefly = message("{names} to slide or attack");
