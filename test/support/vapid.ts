import { createPublicKey, verify } from "node:crypto";
import { expect } from "vitest";

const decode = (part: string) => JSON.parse(Buffer.from(part, "base64url").toString());

/** Throws unless a push service at `origin` would accept this header (RFC 8292). */
export function checkVapid(authorization: string, publicKey: string, origin: string) {
  const [, token = "", key] = /^vapid t=([^,]+), ?k=(.+)$/.exec(authorization) ?? [];
  expect(key, "the VAPID key").toBe(publicKey);

  const [header, claims, signature] = token.split(".");
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = verify(
    "sha256",
    Buffer.from(`${header}.${claims}`),
    { key: signer, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  expect(signed, "the VAPID signature").toBe(true);
  expect(decode(header).alg).toBe("ES256");

  const { aud, sub, exp } = decode(claims);
  const now = Date.now() / 1000;
  expect(aud).toBe(origin);
  expect(sub).toMatch(/^(mailto|https):/);
  expect(exp).toBeGreaterThan(now);
  expect(exp).toBeLessThanOrEqual(now + 24 * 3600);
}
