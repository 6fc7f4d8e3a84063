import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Bound } from "../http/context.ts";
import { NOT_SIGNED_IN, Refused } from "../http/refusals.ts";
import { playerOf } from "../objects.ts";
import { readToken, writeToken, type Caller, type Token } from "./token.ts";

export const COOKIE = "longline";
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 3600;
const TRUSTED_FOR = 10 * 60_000;
const MOST_REMEMBERED = 10_000;

/** A bearer token cannot be renewed as a cookie is, so this isolate remembers its own checks. */
const checks = new Map<string, number>();

/** Gives the device a fresh token, and puts it in the cookie. */
export function openSession(c: Context<Bound>, caller: Caller): string {
  return renewCookie(c, { ...caller, checkedAt: Date.now() });
}

export function closeSession(c: Context<Bound>): void {
  deleteCookie(c, COOKIE, { path: "/" });
}

/** Makes this isolate ask about the device again at its next request. */
export function distrust(device: string): void {
  checks.delete(device);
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

/**
 * Who is calling, or `null` for a stranger. The signature alone is believed for ten minutes after
 * a check, so that a move costs one object call; account routes pass 0, and always check.
 */
export async function identify(
  c: Context<Bound>,
  trustedFor = TRUSTED_FOR,
): Promise<Caller | null> {
  const bearer = /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  const text = bearer ?? getCookie(c, COOKIE);
  const token = text ? readToken(text, c.env.TOKEN_SECRET) : null;
  if (!token) return null;
  const { player, device } = token;
  let checkedAt = Math.max(token.checkedAt, checks.get(device) ?? 0);
  if (Date.now() - checkedAt >= trustedFor) {
    checks.delete(device);
    if (!(await playerOf(c.env, player).recognises(device))) return null;
    if (checks.size >= MOST_REMEMBERED) checks.clear();
    checks.set(device, (checkedAt = Date.now()));
  }
  if (!bearer && checkedAt > token.checkedAt) renewCookie(c, { player, device, checkedAt });
  return { player, device };
}

export async function signedIn(c: Context<Bound>, trustedFor?: number): Promise<Caller> {
  const caller = await identify(c, trustedFor);
  if (!caller) throw new Refused(NOT_SIGNED_IN);
  return caller;
}
