import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { recall, remember } from "../../storage.ts";

/** The randomness that this browser has offered a table, if it has. */
export function offeredEntropy(table: string): string | null {
  return recall(`entropy:${table}`);
}

/** This browser's share of a table's deal: 128 bits, the same each time that it is asked for. */
export function entropyFor(table: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const entropy =
    offeredEntropy(table) ??
    Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(`entropy:${table}`, entropy);
  return entropy;
}

/** A host is seated before the seed's hash exists, and randomness counts only if it comes after. */
export function owesEntropy({ status, you, seats, proof }: Scene): boolean {
  const own = you === null ? undefined : seats[you];
  const present = own?.kind === "person" && own.presence === "here";
  return status === "open" && present && you !== null && proof.entropy[you] === null;
}
