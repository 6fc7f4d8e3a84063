import type { SecretName } from "../../shared/secrets.ts";
import { generateKeys } from "../server/keys.ts";
import type { MailSecrets } from "./mail.ts";

export type Secrets = Partial<Record<SecretName, string>> & MailSecrets;

const VAPID_PAIR = ["VAPID_PUBLIC_KEY", "VAPID_PRIVATE_KEY"];

/** New values for the keys that the Worker lacks, and for no others. */
export function missingKeys(existing: readonly string[]): Secrets {
  const halves = VAPID_PAIR.filter((name) => existing.includes(name));
  if (halves.length === 1) {
    const [has] = halves;
    const lacks = VAPID_PAIR.find((name) => name !== has);
    throw new Error(
      `The Worker has ${has} but not ${lacks}, so nothing was deployed. Put ${lacks} back, ` +
        `or delete ${has} to get a new pair: see "Rotating keys" in docs/hosting.md.`,
    );
  }
  return Object.fromEntries(
    Object.entries(generateKeys()).filter(([name]) => !existing.includes(name)),
  );
}
