import { isId } from "../../shared/ids.ts";
import { refuse } from "../../shared/refusal.ts";
import { derivedId, type Caller } from "./token.ts";
import * as m from "../messages.ts";

export const WRONG_LINK = refuse("wrong-link", m.wrongLink);

/** A recovery secret begins with its player's id, so that no directory of them is needed. */
export function recoverySecret({ player, device }: Caller, request: string, key: string): string {
  const halves = ["first", "second"].map((half) =>
    derivedId(["recovery", half, device, request], key),
  );
  return `${player}-${halves.join("")}`;
}

export function ownerOfSecret(secret: string): string | null {
  const [player] = secret.split("-");
  return isId(player) ? player : null;
}
