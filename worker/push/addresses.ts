/** The browsers' own push services. A leading dot stands for any subdomain. */
const PUSH_HOSTS = [
  "fcm.googleapis.com",
  "jmt17.google.com",
  "android.googleapis.com",
  "updates.push.services.mozilla.com",
  ".notify.windows.com",
  ".push.apple.com",
];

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
