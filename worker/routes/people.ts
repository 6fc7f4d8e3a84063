import { Hono } from "hono";
import { type Invitable, InviteSchema, type PeopleView } from "../../shared/protocol/people.ts";
import { SeatSchema } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { perPlayer } from "../http/rates.ts";
import { accepted } from "../http/refusals.ts";
import { languageOf, signedIn } from "../identity/session.ts";
import type { Someone } from "../player/people/view.ts";
import { own } from "./player-calls.ts";
import { tableIdIn, tableIn } from "./table-calls.ts";

export const peopleRoutes = new Hono<Bound>()
  .get("/me/people", perPlayer("LOG_READS"), async (c) =>
    c.json(await own<PeopleView>(c, (me, device, language) => me.people(device, language))),
  )
  .put("/me/blocks/:id", perPlayer("EDITS"), async (c) =>
    c.json(
      await own<PeopleView>(c, (me, device, language) =>
        me.block(device, c.req.param("id"), language),
      ),
    ),
  )
  .delete("/me/blocks/:id", perPlayer("EDITS"), async (c) =>
    c.json(
      await own<PeopleView>(c, (me, device, language) =>
        me.unblock(device, c.req.param("id"), language),
      ),
    ),
  )
  .post("/games/:id/block", perPlayer("EDITS"), body(SeatSchema), async (c) => {
    const { seat } = c.req.valid("json");
    const neighbour = accepted<Someone>(
      await tableIn(c).neighbour(await signedIn(c), seat, await languageOf(c)),
    );
    return c.json(
      await own<PeopleView>(c, (me, device, language) => me.block(device, neighbour, language)),
    );
  })
  .get("/games/:id/invitable", perPlayer("LOG_READS"), async (c) => {
    const except = accepted<string[]>(
      await tableIn(c).uninvitable(await signedIn(c), await languageOf(c)),
    );
    return c.json(
      await own<Invitable>(c, (me, device, language) => me.invitable(device, except, language)),
    );
  })
  .post("/games/:id/invite", perPlayer("ANNOUNCEMENTS"), body(InviteSchema), async (c) => {
    const request = { table: tableIdIn(c), person: c.req.valid("json").person };
    return c.json(
      await own<Snapshot>(c, (me, device, language) => me.invite(device, request, language)),
    );
  });
