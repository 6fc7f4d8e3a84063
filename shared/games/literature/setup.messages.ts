import { message } from "../../wording/message.ts";

export const badFirst = message("The first player must be a seat from 0 to {last}.");
export const badHands = message("The start needs {seats} hands, one for each seat.");
export const noCards = message("The start deals no cards.");
export const strayCard = message("The start deals {card}, which this deck lacks.");
export const cardTwice = message("The start deals {card} twice.");
export const partOfHalfSuit = message("The start deals part of {half}, without {cards}.");
