import { generateKeyPairSync, randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const secret = v.pipe(v.string(), v.nonEmpty());
const KeysSchema = v.object({
  TOKEN_SECRET: secret,
  VAPID_PUBLIC_KEY: secret,
  VAPID_PRIVATE_KEY: secret,
});
type Keys = v.InferOutput<typeof KeysSchema>;

export function generateKeys(): Keys {
  const pair = generateKeyPairSync("ec", { namedCurve: "P-256" });
  // The uncompressed point is the last 65 bytes of the DER encoding.
  const point = pair.publicKey.export({ type: "spki", format: "der" }).subarray(-65);
  return v.parse(KeysSchema, {
    TOKEN_SECRET: randomBytes(32).toString("base64url"),
    VAPID_PUBLIC_KEY: point.toString("base64url"),
    VAPID_PRIVATE_KEY: pair.privateKey.export({ format: "jwk" }).d,
  });
}

/** Made once and never replaced: new keys would sign everyone out and void every subscription. */
export function localKeys(dataDir: string): Keys {
  const file = join(dataDir, "keys.json");
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, JSON.stringify(generateKeys(), null, 2), { mode: 0o600, flush: true });
    // A link appears whole or not at all and, unlike a rename, never overwrites.
    linkSync(draft, file);
    rmSync(draft);
  }
  const keys = v.safeParse(
    v.pipe(v.string(), v.parseJson(), KeysSchema),
    readFileSync(file, "utf8"),
  );
  if (keys.success) return keys.output;
  throw new Error(`${file} is damaged. Restore it, or delete it to sign everyone out.`);
}
