/** Apps that name themselves in their browser's user agent, and `wv`, which marks any Android web view. */
const APPS =
  /\b(FBAN|FBAV|FB_IAB|Instagram|Line\/|MicroMessenger|Snapchat|musical_ly|LinkedInApp|KAKAOTALK)|; wv\)/;
const IOS = /iPhone|iPad|iPod/;

/** Whether the page is in a browser built into another app, which may forget its cookies. */
export function isInApp(
  userAgent = navigator.userAgent,
  installed = matchMedia("(display-mode: standalone)").matches,
): boolean {
  // Every real browser on iOS says "Safari". Web views do not, and nor does an installed app.
  return (
    !installed && (APPS.test(userAgent) || (IOS.test(userAgent) && !userAgent.includes("Safari/")))
  );
}

/** An address that asks the system to open `link` in a real browser, where there is such a thing. */
export function ownBrowserAddress(link: string, userAgent: string): string | null {
  if (IOS.test(userAgent)) return `x-safari-${link}`;
  if (!userAgent.includes("Android")) return null;
  const { protocol, host, pathname, search, hash } = new URL(link);
  // Android reads its own part from the last "#", so the link's fragment survives.
  return `intent://${host}${pathname}${search}${hash}#Intent;scheme=${protocol.slice(0, -1)};end`;
}
