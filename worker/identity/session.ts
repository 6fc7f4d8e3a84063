import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { type Bound, playerOf } from "../env.ts";
import { NOT_SIGNED_IN, Refused } from "../http/refusals.ts";
import { askedLanguage, pageLanguage } from "../language.ts";
import { readBotToken, readToken, writeToken, type Caller, type Token } from "./token.ts";

export const COOKIE = "longline";
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 3600;
const TRUSTED_FOR = 10 * 60_000;
const MOST_REMEMBERED = 10_000;

/** A bearer token cannot be renewed as a cookie is, so this isolate remembers its own checks. */
const checks = new Map<string, number | null>();

/** Players' chosen languages, so that a client other than the page does not pay a call each time. */
const languages = new Map<string, { language: string | null; until: number }>();

export function noteLanguage(player: string, language: string | null): void {
  if (languages.size >= MOST_REMEMBERED) languages.clear();
  languages.set(player, { language, until: Date.now() + TRUSTED_FOR });
}

/** The language to answer in: the page's own, or else the player's choice, or else `Accept-Language`'s. */
export async function languageOf(c: Context<Bound>): Promise<string> {
  const chosen = pageLanguage(c) ?? (await chosenLanguage(c));
  return chosen ?? askedLanguage(c);
}

async function chosenLanguage(c: Context<Bound>): Promise<string | null> {
  const token = tokenIn(c);
  if (!token) return null;
  const known = languages.get(token.player);
  if (known && known.until > Date.now()) return known.language;
  // A failure here must not cost the caller their answer.
  const answer = await playerOf(c.env, token.player)
    .chosenLanguage(token.device)
    .catch(() => null);
  if (!answer?.ok) return null;
  noteLanguage(token.player, answer.value);
  return answer.value;
}

/** Gives the device a fresh token, and puts it in the cookie. */
export function openSession(c: Context<Bound>, caller: Caller): string {
  return renewCookie(c, { ...caller, checkedAt: Date.now() });
}

export function closeSession(c: Context<Bound>): void {
  deleteCookie(c, COOKIE, { path: "/" });
}

/** Makes this isolate ask about the device at its next request, however fresh its token. */
export function distrust(device: string): void {
  remember(device, null);
}

function remember(device: string, checkedAt: number | null): void {
  if (checks.size >= MOST_REMEMBERED) checks.clear();
  checks.set(device, checkedAt);
}

function renewCookie(c: Context<Bound>, token: Token): string {
  const text = writeToken(token, c.env.TOKEN_SECRET);
  const secure = c.req.url.startsWith("https:");
  setCookie(c, COOKIE, text, {
    httpOnly: true,
    sameSite: "Lax",
    secure,
    path: "/",
    maxAge: COOKIE_SECONDS,
  });
  return text;
}

/** The request's token if its signature holds, whether or not its device is still signed in. */
function tokenIn(c: Context<Bound>): Token | null {
  const text = bearerIn(c) ?? getCookie(c, COOKIE);
  return text && c.env.TOKEN_SECRET ? (botTokenIn(c) ?? readToken(text, c.env.TOKEN_SECRET)) : null;
}

/** It is never read from the cookie, which would be renewed as a person's. */
function botTokenIn(c: Context<Bound>): Token | null {
  const text = bearerIn(c);
  return text && c.env.TOKEN_SECRET ? readBotToken(text, c.env.TOKEN_SECRET) : null;
}

export function isBotCalling(c: Context<Bound>): boolean {
  return botTokenIn(c) !== null;
}

export function bearerIn(c: Context<Bound>): string | undefined {
  return /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
}

/** Notes what `Player` has just said of a device. */
export function noteCheck(c: Context<Bound>, caller: Caller, recognised: boolean): void {
  if (!recognised) return distrust(caller.device);
  remember(caller.device, Date.now());
  if (!bearerIn(c)) openSession(c, caller);
}

/**
 * Who is calling, or `null` for a stranger. The signature alone is believed for ten minutes after
 * a check, so that a move costs one object call. A bot is always checked, so that revoking is instant.
 */
export async function identify(
  c: Context<Bound>,
  trustedFor = TRUSTED_FOR,
): Promise<Caller | null> {
  const token = tokenIn(c);
  if (!token) return null;
  const caller = { player: token.player, device: token.device };
  const known = checks.get(token.device);
  const checkedAt = known === null ? 0 : Math.max(token.checkedAt, known ?? 0);
  if (!token.bot && Date.now() - checkedAt < trustedFor) {
    if (!bearerIn(c) && checkedAt > token.checkedAt) renewCookie(c, { ...caller, checkedAt });
    return caller;
  }
  const recognised = await playerOf(c.env, caller.player).recognises(caller.device);
  noteCheck(c, caller, recognised);
  return recognised ? caller : null;
}

export async function signedIn(c: Context<Bound>): Promise<Caller> {
  const caller = await identify(c);
  if (!caller) throw new Refused(NOT_SIGNED_IN);
  return caller;
}

/** Who the token names. This is only for calls to `Player`, which checks the device itself. */
export function claimant(c: Context<Bound>): Caller {
  const token = tokenIn(c);
  if (!token) throw new Refused(NOT_SIGNED_IN);
  return { player: token.player, device: token.device };
}
