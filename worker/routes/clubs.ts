import { Hono, type Context } from "hono";
import type { ClubAction } from "../../shared/club/actions.ts";
import { NOT_MEMBER } from "../../shared/club/members.ts";
import { requestedClub } from "../../shared/club/organisers.ts";
import { isId } from "../../shared/ids.ts";
import { NewClubWebhookSchema, WebhookChoicesSchema } from "../../shared/protocol/club-webhook.ts";
import {
  ClubEditSchema,
  type ClubView,
  EndSeasonSchema,
  JoinClubSchema,
  NewClubSchema,
  NewLinkSchema,
  OrganiserSchema,
  QueueSchema,
  RemoveMemberSchema,
  SeasonDateSchema,
  type SeasonStandings,
  UnbarSchema,
} from "../../shared/protocol/club.ts";
import { AttendanceSchema, NightPlanSchema } from "../../shared/protocol/night.ts";
import type { Profile } from "../../shared/table/state.ts";
import { newId } from "../chance.ts";
import type { Club } from "../club/club.ts";
import { NO_SUCH_CLUB, type Visit } from "../club/gate.ts";
import { type Bound, clubOf } from "../env.ts";
import { body, countIn } from "../http/input.ts";
import { perCaller, perPlayer } from "../http/rates.ts";
import { accepted, Refused } from "../http/refusals.ts";
import { claimant, identify, languageOf, signedIn } from "../identity/session.ts";
import { derivedId } from "../identity/token.ts";
import { serviceAt } from "../push/webhook.ts";
import { own, siteOf } from "./player-calls.ts";

const edits = perPlayer("EDITS");

export const clubRoutes = new Hono<Bound>()
  .post("/", edits, body(NewClubSchema), async (c) => {
    const request = c.req.valid("json");
    const id =
      request.id === undefined
        ? newId()
        : derivedId(["club", claimant(c).player, request.id], c.env.TOKEN_SECRET);
    const club = accepted(requestedClub(id, request, Date.now()));
    const founder = await entrant(c, id);
    return c.json(
      accepted<ClubView>(await clubOf(c.env, id).found(club, founder, await languageOf(c))),
      201,
    );
  })
  .get("/:id", async (c) => c.json(accepted<ClubView>(await clubIn(c).view(await visitOf(c)))))
  .get("/:id/seasons/:n", async (c) => {
    const season = Number(c.req.param("n"));
    return c.json(accepted<SeasonStandings>(await clubIn(c).standings(await visitOf(c), season)));
  })
  .get("/:id/standings.csv", perCaller("LOG_READS"), async (c) =>
    c.body(accepted<string>(await clubIn(c).csv(await visitOf(c), countIn(c, "season"))), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": 'attachment; filename="standings.csv"',
    }),
  )
  .post("/:id/join", edits, body(JoinClubSchema), async (c) => {
    const profile = await entrant(c, c.req.param("id"));
    const answer = await clubIn(c).join(profile, c.req.valid("json"), await languageOf(c));
    return c.json(asMember(accepted<ClubView | null>(answer)));
  })
  .post("/:id/queue", perPlayer("ACTIONS"), body(QueueSchema), (c) =>
    act(c, { type: "queue", ...c.req.valid("json") }),
  )
  .post("/:id/leave", edits, (c) => depart(c, { type: "leave" }))
  .post("/:id/terms", edits, body(ClubEditSchema), (c) =>
    act(c, { type: "terms", ...c.req.valid("json") }),
  )
  .post("/:id/organisers", edits, body(OrganiserSchema), (c) =>
    act(c, { type: "organiser", ...c.req.valid("json") }),
  )
  .post("/:id/remove", edits, body(RemoveMemberSchema), (c) =>
    act(c, { type: "remove", ...c.req.valid("json") }),
  )
  .post("/:id/unbar", edits, body(UnbarSchema), (c) =>
    act(c, { type: "unbar", ...c.req.valid("json") }),
  )
  .post("/:id/link", edits, body(NewLinkSchema), (c) =>
    act(c, { type: "link", ...c.req.valid("json") }),
  )
  .post("/:id/season", edits, body(SeasonDateSchema), (c) =>
    act(c, { type: "season-date", ...c.req.valid("json") }),
  )
  .post("/:id/end-season", edits, body(EndSeasonSchema), (c) =>
    act(c, { type: "end-season", ...c.req.valid("json") }),
  )
  .post("/:id/close", edits, (c) => depart(c, { type: "close" }))
  .put("/:id/night", edits, body(NightPlanSchema), (c) =>
    act(c, { type: "night", plan: c.req.valid("json") }),
  )
  .delete("/:id/night", edits, (c) => act(c, { type: "night", plan: null }))
  .post("/:id/night/presence", perPlayer("ACTIONS"), body(AttendanceSchema), (c) =>
    act(c, { type: "attend", ...c.req.valid("json") }),
  )
  .get("/:id/night.ics", perCaller("LOG_READS"), async (c) =>
    c.body(accepted<string>(await clubIn(c).calendar(await visitOf(c), siteOf(c))), 200, {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="game-night.ics"',
    }),
  )
  .put("/:id/webhook", edits, body(NewClubWebhookSchema), async (c) => {
    await signedIn(c);
    const { url, service: chosen, holdUps } = c.req.valid("json");
    const service = accepted(serviceAt(url, chosen, c.env.WEBHOOK_ALLOWED_ORIGINS));
    const setting = { url, service, holdUps, site: siteOf(c), language: await languageOf(c) };
    return act(c, { type: "webhook", setting });
  })
  .patch("/:id/webhook", edits, body(WebhookChoicesSchema), (c) =>
    act(c, { type: "hold-ups", ...c.req.valid("json") }),
  )
  .delete("/:id/webhook", edits, (c) => act(c, { type: "webhook", setting: null }))
  .post("/:id/webhook/test", perPlayer("COSTLY_REQUESTS"), async (c) => {
    const caller = await signedIn(c);
    return c.json(accepted<ClubView>(await clubIn(c).testWebhook(caller, await languageOf(c))));
  });

function clubIn(c: Context<Bound>): DurableObjectStub<Club> {
  const id = c.req.param("id") ?? "";
  if (!isId(id)) throw new Refused(NO_SUCH_CLUB);
  return clubOf(c.env, id);
}

async function visitOf(c: Context<Bound>): Promise<Visit> {
  return { caller: await identify(c), key: c.req.query("key"), language: await languageOf(c) };
}

function entrant(c: Context<Bound>, club: string): Promise<Profile> {
  return own<Profile>(c, (me, device, language) => me.enterClub(device, club, language));
}

async function perform(c: Context<Bound>, action: ClubAction): Promise<ClubView | null> {
  const caller = await signedIn(c);
  return accepted<ClubView | null>(await clubIn(c).perform(caller, action, await languageOf(c)));
}

/** Answers with the club. The caller can have been removed while their action was being passed on. */
async function act(c: Context<Bound>, action: ClubAction): Promise<Response> {
  return c.json(asMember(await perform(c, action)));
}

async function depart(c: Context<Bound>, action: ClubAction): Promise<Response> {
  await perform(c, action);
  return c.body(null, 204);
}

function asMember(view: ClubView | null): ClubView {
  if (!view) throw new Refused(NOT_MEMBER);
  return view;
}
