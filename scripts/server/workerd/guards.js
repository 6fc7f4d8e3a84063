// This runs inside workerd, around the built Worker, and is handed over as it is: so it is plain
// JavaScript. Local workerd gives every object a file, and holds it open while the object is awake.
import unsafe from "workerd:unsafe";

/** @typedef {Record<string, DurableObjectNamespace>} Namespaces */
/** @typedef {Record<"TABLE" | "CLUB", DurableObjectNamespace> & Record<"TABLE_FILES" | "CLUB_FILES", Fetcher>} Env */
/** @typedef {{ fetch(request: Request, env: Env, ctx: ExecutionContext): Promise<Response> }} App */

/**
 * The binding of each object that may be awake, by its id, in the order of waking. Local workerd
 * runs every object in one isolate, so this sees them all.
 * @type {Map<string, string>}
 */
const awake = new Map();

/**
 * A Durable Object class whose objects make room as they wake. Left alone, workerd lets an object
 * sleep only after ten idle seconds, which is long enough to wake thousands.
 * @param {new (ctx: DurableObjectState, env: Namespaces) => object} Base
 * @param {string} binding
 * @param {number} mostAwake
 * @returns {typeof Base}
 */
export function makingRoom(Base, binding, mostAwake) {
  return class extends Base {
    /**
     * @param {DurableObjectState} ctx
     * @param {Namespaces} env
     */
    constructor(ctx, env) {
      super(ctx, env);
      awake.delete(String(ctx.id));
      awake.set(String(ctx.id), binding);
      if (awake.size <= mostAwake) return;
      const [[id, name]] = awake;
      awake.delete(id);
      const oldest = env[name].get(env[name].idFromString(id));
      // Its calls finish first, and its sockets stay open. One that is asleep already refuses.
      ctx.waitUntil(unsafe.evict(oldest, { webSockets: "hibernate" }).catch(() => {}));
    }
  };
}

const ID_IN_PATH = /^\/(?:api\/games|g|(api\/clubs|c))\/([^/]+)/;

/** No table or club can have this id, so the Worker answers for it without waking an object. */
const NO_OBJECT = "unknown";

/**
 * A Worker that wakes no table or club without a file, since waking it would make one.
 * @param {App} worker
 * @returns {App}
 */
export function sparingFiles(worker) {
  return {
    async fetch(request, env, ctx) {
      const url = new URL(request.url);
      const [start = "", club, id] = ID_IN_PATH.exec(url.pathname) ?? [];
      const kind = club ? "CLUB" : "TABLE";
      if (!id || (await isStored(id, env[kind], env[`${kind}_FILES`])))
        return worker.fetch(request, env, ctx);
      url.pathname = url.pathname.replace(start, () => start.slice(0, -id.length) + NO_OBJECT);
      return worker.fetch(new Request(url, request), env, ctx);
    },
  };
}

/**
 * @param {string} escapedId
 * @param {DurableObjectNamespace} objects
 * @param {Fetcher} files
 * @returns {Promise<boolean>}
 */
async function isStored(escapedId, objects, files) {
  const object = String(objects.idFromName(unescape(escapedId)));
  if (awake.has(object)) return true;
  const file = await files.fetch(`http://files/${object}.sqlite`, { method: "HEAD" });
  return file.status !== 404;
}

/**
 * A Worker that sees a request as the player sent it to a reverse proxy. Miniflare has already
 * taken the scheme from X-Forwarded-Proto.
 * @param {App} worker
 * @param {string | null} publicOrigin
 * @returns {App}
 */
export function behindProxy(worker, publicOrigin) {
  return {
    fetch(request, env, ctx) {
      // A proxy adds the address that it saw to the end, after any that its caller made up.
      const caller = request.headers.get("X-Forwarded-For")?.split(",").at(-1)?.trim();
      if (!caller && !publicOrigin) return worker.fetch(request, env, ctx);
      const { origin, pathname, search } = new URL(request.url);
      const sent = new Request((publicOrigin ?? origin) + pathname + search, request);
      if (caller) sent.headers.set("CF-Connecting-IP", caller);
      return worker.fetch(sent, env, ctx);
    },
  };
}
