import { type Context, Hono } from "hono";
import { getCookie } from "hono/cookie";
import { isId } from "../../shared/ids.ts";
import type { Preview } from "../../shared/table/views/summary.ts";
import { type Bound, clubOf, tableOf } from "../env.ts";
import { COOKIE } from "../identity/session.ts";
import { logFailure } from "../log.ts";
import { siteOf } from "./player-calls.ts";

type Previewer = (c: Context<Bound>, id: string) => Promise<Preview | null>;

export const gamePage = linkPage((c, id) => tableOf(c.env, id).preview());

/** A replaced link shows a chat app no more than it shows a stranger. */
export const clubPage = linkPage((c, id) => clubOf(c.env, id).preview(c.req.query("key")));

/** The app's page, with a table's or a club's own words in the tags that chat apps read. */
function linkPage(previewOf: Previewer): Hono<Bound> {
  return new Hono<Bound>().get("/*", async (c) => {
    const page = await c.env.ASSETS.fetch(`${siteOf(c)}/`);
    const id = c.req.path.split("/")[2] ?? "";
    // A chat app's fetcher has no cookie, and a player's browser needs no preview.
    if (!isId(id) || getCookie(c, COOKIE)) return page;
    try {
      const preview = await previewOf(c, id);
      return preview ? withPreview(page, preview, siteOf(c)) : page;
    } catch (error) {
      logFailure("preview-failed", error);
      return page;
    }
  });
}

function withPreview(page: Response, { title, description }: Preview, site: string): Response {
  const tags = Object.entries({ title, description, image: `${site}/icons/icon-512.png` })
    .map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}">`)
    .join("");
  const response = new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(title) })
    .on("head", { element: (element) => void element.append(tags, { html: true }) })
    .transform(page);
  response.headers.delete("ETag");
  response.headers.set("Cache-Control", "no-store");
  return response;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
