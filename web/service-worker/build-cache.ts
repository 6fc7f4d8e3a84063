import { pathIn } from "../../shared/wording/editions.ts";
import { language } from "../../shared/wording/language.ts";

declare const BUILD_ID: string;
declare const BUILD_FILES: string[];
declare const BUILD_ENTRY: string;

const PREFIX = "build-";
const CACHE = `${PREFIX}${BUILD_ID}-${language().tag}`;
const FILES = BUILD_FILES.map(inOurEdition);
const SHELL = "/";
/** A file here has a hash in its name, so it is the same in every build that has it. */
const HASHED = "/assets/";
const SLOW_MS = 2000;

function inOurEdition(path: string): string {
  return pathIn(language().tag, path);
}

/** Keeps the whole build in this device's language, or fails and leaves the last one in charge. */
export async function precache(): Promise<void> {
  const replies = await Promise.all(FILES.map(download));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(FILES.map((path, index) => cache.put(path, replies[index])));
  } catch {
    // A device with no room still needs this worker for its notifications.
    await caches.delete(CACHE).catch(() => undefined);
  }
}

async function download(path: string): Promise<Response> {
  const reply =
    (path.startsWith(HASHED) && (await cached(path))) || (await fetch(path, { cache: "no-cache" }));
  // Reading each body at once frees its connection for the next file.
  const body = await reply.blob();
  const ours = path === SHELL ? namesOnlyOurFiles(await body.text()) : !isHtml(reply);
  if (!reply.ok || !ours) throw new Error(`The server no longer has this build's ${path}.`);
  return new Response(body, reply);
}

function namesOnlyOurFiles(shell: string): boolean {
  return (shell.match(/\/assets\/[^"]+/g) ?? []).every((path) => BUILD_FILES.includes(path));
}

/** The server answers the address of a file that it does not have with the app's page. */
function isHtml(reply: Response): boolean {
  return reply.headers.get("Content-Type")?.includes("text/html") ?? false;
}

/** The build before this one stays, for the pages that are still running it. This build's other languages go. */
export async function dropOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const before = others.findLast((name) => !name.startsWith(PREFIX + BUILD_ID));
  await Promise.all(others.filter((name) => name !== before).map((name) => caches.delete(name)));
}

function cached(path: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** The answer to a request, or `null` for one that is left to the browser. */
export function answer(request: Request): Promise<Response> | null {
  const { origin, pathname } = new URL(request.url);
  const foreign = origin !== location.origin || /^\/api(\/|$)/.test(pathname);
  if (foreign || request.method !== "GET") return null;
  if (pathname.startsWith(HASHED)) return chunk(request, pathname);
  if (pathname !== SHELL && BUILD_FILES.includes(pathname)) {
    return cached(pathname, CACHE).then((kept) => kept ?? fetch(request));
  }
  if (request.mode !== "navigate") return null;
  // Where the app starts and where a notification leads. Each load also looks for a new deployment.
  if (pathname === SHELL || pathname.startsWith("/g/"))
    return cached(SHELL, CACHE).then((kept) => kept ?? fetch(request));
  return page(request);
}

async function chunk(request: Request, path: string): Promise<Response> {
  const reply = (await cached(path)) ?? (await fetch(request).catch(() => Response.error()));
  if (reply.ok && !isHtml(reply)) return reply;
  return (await standIn(path)) ?? (isHtml(reply) ? new Response(null, { status: 404 }) : reply);
}

/** Offline, or after a deployment, a language that was never fetched gives way to the one that is kept. */
async function standIn(path: string): Promise<Response | undefined> {
  const ours = inOurEdition(path);
  const kept = await cached(ours);
  if (!kept) return undefined;
  // A script finds the others beside its own address, so a page must start from the kept edition's.
  const body = ours === inOurEdition(BUILD_ENTRY) ? `import "${ours}";` : kept.body;
  const headers = { "Content-Type": "text/javascript", "Cache-Control": "no-store" };
  return new Response(body, { headers });
}

/** The server comes first, since a link may lead to a page that only a newer build has. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const slow = new Promise<null>((resolve) => setTimeout(resolve, SLOW_MS, null));
  const reply = await Promise.race([fresh.catch(() => null), slow]);
  if (reply && reply.status < 500 && reply.status !== 429) return reply;
  return (await cached(SHELL, CACHE)) ?? fresh;
}
