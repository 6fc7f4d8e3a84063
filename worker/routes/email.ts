import { Hono, type MiddlewareHandler } from "hono";
import { isId } from "../../shared/ids.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import type { AccountView } from "../../shared/protocol/account.ts";
import {
  EmailAddressSchema,
  EmailChoiceSchema,
  EmailKeySchema,
  SignInMailSchema,
} from "../../shared/protocol/email.ts";
import { refuse, type Result } from "../../shared/refusal.ts";
import { type Bound, type Env, mailboxOf, playerOf } from "../env.ts";
import { body } from "../http/input.ts";
import { addressOf, perAddress, perPlayer } from "../http/rates.ts";
import { accepted, Refused } from "../http/refusals.ts";
import { ownerOfSecret } from "../identity/recovery.ts";
import { logFailure } from "../log.ts";
import { unsubscriberOf, WRONG_CONFIRMATION } from "../mail/links.ts";
import { mailboxName } from "../mail/mailbox.ts";
import * as m from "../mail/messages.ts";
import { sendsMail } from "../mail/smtp.ts";
import { languageOf } from "../identity/session.ts";
import { edit, own, siteOf } from "./player-calls.ts";

const withMail: MiddlewareHandler<Bound> = async (c, next) => {
  if (!sendsMail(c.env)) throw new Refused(refuse("no-mail", m.noMail));
  await next();
};

async function mailSignInLinks(address: string, game: string | undefined, env: Env): Promise<void> {
  const players = await mailboxOf(env, mailboxName(address)).players();
  await Promise.all(players.map((id) => playerOf(env, id).mailSignInLink({ address, game })));
}

export const emailRoutes = new Hono<Bound>()
  .put("/me/email", withMail, perPlayer("EDITS"), body(EmailAddressSchema), async (c) => {
    const request = { ...c.req.valid("json"), site: siteOf(c), network: addressOf(c) };
    return c.json(
      await own<AccountView>(c, (me, device, language) => me.askEmail(device, request, language)),
    );
  })
  .patch("/me/email", body(EmailChoiceSchema), async (c) =>
    c.json(await edit(c, { type: "email-mode", ...c.req.valid("json") })),
  )
  .delete("/me/email", async (c) => c.json(await edit(c, { type: "remove-email" })))
  // A mail's link often opens in a browser that is not signed in, so the key alone will do.
  .post("/me/email/confirm", withMail, perAddress("SIGN_INS"), body(EmailKeySchema), async (c) => {
    const { key } = c.req.valid("json");
    const player = ownerOfSecret(key);
    if (!player) throw new Refused(WRONG_CONFIRMATION);
    const confirmed: Result<string> = await playerOf(c.env, player).confirmEmail(
      hashOf(key),
      await languageOf(c),
    );
    return c.json({ address: accepted(confirmed) });
  })
  .get("/sign-in/email", (c) => c.json({ available: sendsMail(c.env) }))
  .post("/sign-in/email", withMail, perAddress("SIGN_INS"), body(SignInMailSchema), (c) => {
    const { address, game = "" } = c.req.valid("json");
    // The answer leaves before the address is looked up, so not even its delay tells.
    c.executionCtx.waitUntil(
      mailSignInLinks(address, isId(game) ? game : undefined, c.env).catch((error: unknown) =>
        logFailure("sign-in-not-mailed", error),
      ),
    );
    return c.body(null, 204);
  });

/** RFC 8058. Scanners follow links, so a GET only leads to a page that asks. */
export const unsubscribeRoutes = new Hono<Bound>()
  .get("/:id", (c) =>
    c.redirect(`/email/unsubscribe#key=${c.req.param("id").replace(/[^\w-]/g, "")}`),
  )
  .post("/:id", async (c) => {
    const key = c.req.param("id");
    const player = unsubscriberOf(key, c.env.TOKEN_SECRET);
    if (!player) throw new Refused(refuse("wrong-link", m.wrongUnsubscribe));
    await playerOf(c.env, player).unsubscribeEmail(key);
    return c.body(null, 204);
  });
