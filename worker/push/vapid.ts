import { sign } from "hono/jwt";
import { decodeBase64Url } from "hono/utils/encode";
import { base64urlOf } from "../base64url.ts";
import type { Env } from "../env.ts";

const TOKEN_SECONDS = 12 * 3600;

/** Signed here because the library refuses plain http, which an operator's own service may be. */
export async function vapidAuthorization(origin: string, env: Env): Promise<string> {
  const point = decodeBase64Url(env.VAPID_PUBLIC_KEY);
  const [x, y] = [1, 33].map((at) => base64urlOf(point.subarray(at, at + 32)));
  const key = { kty: "EC", crv: "P-256", x, y, d: env.VAPID_PRIVATE_KEY };
  const exp = Math.floor(Date.now() / 1000) + TOKEN_SECONDS;
  const token = await sign({ aud: origin, sub: env.PUSH_CONTACT, exp }, key, "ES256");
  return `vapid t=${token}, k=${env.VAPID_PUBLIC_KEY}`;
}
