import { DAY, SECOND } from "../../shared/time.ts";

const PATIENCE = 10 * SECOND;
const LONGEST_RETRY_AFTER = DAY;

/** How one try at a delivery went. `status` is `null` where no answer came. */
export type Attempt = { readonly status: number | null } & (
  | { readonly outcome: "delivered" | "gone" | "refused" }
  | { readonly outcome: "retry"; readonly notBefore: number }
);

/** Posts to an outside service, following no redirect, and reads its answer. */
export async function attempt(
  url: string,
  headers: Record<string, string>,
  body: BodyInit,
): Promise<Attempt> {
  const abort = new AbortController();
  // A timer left running, as `AbortSignal.timeout` leaves one, keeps the object awake.
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { ...headers, "User-Agent": "Longline" },
      body,
      redirect: "manual",
      signal: abort.signal,
    });
    await response.body?.cancel();
    return judge(response, Date.now());
  } catch {
    return { outcome: "retry", status: null, notBefore: 0 };
  } finally {
    clearTimeout(timer);
  }
}

export function judge({ ok, status, headers }: Response, now: number): Attempt {
  if (ok) return { outcome: "delivered", status };
  if (status === 404 || status === 410) return { outcome: "gone", status };
  // Microsoft's push service says "too many" with 406.
  if (status !== 406 && status !== 429 && status < 500) return { outcome: "refused", status };
  const after = headers.get("Retry-After") ?? "0";
  const wait = /^[\d.]+$/.test(after) ? Number(after) * SECOND : Date.parse(after) - now;
  return {
    outcome: "retry",
    status,
    notBefore: now + Math.min(Math.ceil(wait) || 0, LONGEST_RETRY_AFTER),
  };
}

/** The browsers' own push services. A leading dot stands for any subdomain. */
export const GOOGLE = ["fcm.googleapis.com", "jmt17.google.com", "android.googleapis.com"];
export const APPLE = ".push.apple.com";
const PUSH_HOSTS = [...GOOGLE, APPLE, "updates.push.services.mozilla.com", ".notify.windows.com"];

/**
 * Whether the server may call an address that a player gave: plain https on one of `hosts`, or
 * on one of the operator's comma-separated `extraOrigins`.
 */
export function isAllowed(address: string, hosts: readonly string[], extraOrigins = ""): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password || !["http:", "https:"].includes(url.protocol))
    return false;
  if (extraOrigins.split(",").some((origin) => URL.parse(origin.trim())?.origin === url.origin))
    return true;
  if (url.protocol !== "https:" || url.port) return false;
  return hosts.some((host) =>
    host.startsWith(".") ? url.hostname.endsWith(host) : url.hostname === host,
  );
}

export function isPushService(address: string, extraOrigins?: string): boolean {
  return isAllowed(address, PUSH_HOSTS, extraOrigins);
}

/** A notification, ready for any channel. */
export interface OutgoingNotification {
  readonly title: string;
  readonly body: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** Of messages with one tag, a device keeps the newest. */
  readonly tag: string;
  readonly badge: number;
  readonly urgent: boolean;
  /** How long it is worth delivering. */
  readonly seconds: number;
}
