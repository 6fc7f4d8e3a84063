import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { encodeBase64Url } from "hono/utils/encode";
import { randomId } from "../../shared/ids.ts";
import { randomFrom } from "../../shared/random.ts";

/** One player on one device. */
export interface Caller {
  readonly player: string;
  readonly device: string;
}

export interface Token extends Caller {
  /** When `Player` last confirmed that the device is signed in. */
  readonly checkedAt: number;
  readonly bot?: true;
}

function signature(text: string, secret: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(text)));
}

/** `text` with a signature that holds for one `purpose` alone. */
export function sign(purpose: string, text: string, secret: string): string {
  return `${text}.${signature(`${purpose}:${text}`, secret)}`;
}

/** The text that was signed, or `null` if the signature is not ours. */
export function unsign(purpose: string, signed: string, secret: string): string | null {
  const text = signed.slice(0, Math.max(0, signed.lastIndexOf(".")));
  const [given, expected] = [utf8ToBytes(signed), utf8ToBytes(sign(purpose, text, secret))];
  const genuine =
    given.length === expected.length && crypto.subtle.timingSafeEqual(given, expected);
  return genuine ? text : null;
}

/** An id that is the same for the same parts, and that nobody without the secret can foresee. */
export function derivedId(parts: readonly string[], secret: string): string {
  let drawn = 0;
  const word = (): number =>
    Number.parseInt(signature(`id:${JSON.stringify([drawn++, parts])}`, secret).slice(0, 8), 16);
  return randomId(randomFrom(word));
}

export function writeToken({ player, device, checkedAt }: Token, secret: string): string {
  return sign("device", `1.${player}.${device}.${checkedAt.toString(36)}`, secret);
}

export function readToken(signed: string, secret: string): Token | null {
  const text = unsign("device", signed, secret);
  if (text === null) return null;
  const [, player, device, checkedAt] = text.split(".");
  return { player, device, checkedAt: Number.parseInt(checkedAt, 36) };
}

/** It is signed for a purpose of its own, so nothing that reads a person's token can take it for one. */
export function writeBotToken({ player, device }: Caller, secret: string): string {
  return sign("bot", `bot.${player}.${device}`, secret);
}

export function readBotToken(signed: string, secret: string): Token | null {
  const text = signed.startsWith("bot.") ? unsign("bot", signed, secret) : null;
  if (text === null) return null;
  const [, player, device] = text.split(".");
  return { player, device, checkedAt: 0, bot: true };
}

/** Without padding, as JWK and WebAuthn write it. */
export function base64urlOf(bytes: Uint8Array): string {
  return encodeBase64Url(bytes.slice().buffer).replace(/=+$/, "");
}
