import { isId } from "../../shared/ids.ts";
import { refuse } from "../../shared/refusal.ts";
import { newId } from "../chance.ts";

export const WRONG_LINK = refuse(
  "wrong-link",
  "This recovery link is incomplete, or a newer one has replaced it.",
);

/** A recovery secret begins with its player's id, so that no directory of them is needed. */
export function newRecoverySecret(player: string): string {
  return `${player}-${newId()}${newId()}`;
}

export function ownerOfSecret(secret: string): string | null {
  const [player] = secret.split("-");
  return isId(player) ? player : null;
}
