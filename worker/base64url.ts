import { encodeBase64Url } from "hono/utils/encode";

/** Without padding, as JWK and WebAuthn write it. */
export function base64urlOf(bytes: Uint8Array): string {
  return encodeBase64Url(bytes.slice().buffer).replace(/=+$/, "");
}
