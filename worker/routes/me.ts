import { Hono, type Context } from "hono";
import { HolidaySchema, SignUpSchema, SleepSchema } from "../../shared/protocol/requests.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { newId } from "../chance.ts";
import { type Bound, playerOf } from "../env.ts";
import { body, countIn } from "../http/input.ts";
import { perAddress } from "../http/rates.ts";
import { claimant, languageOf, noteLanguage, openSession } from "../identity/session.ts";
import { askedLanguage, pageLanguage } from "../language.ts";
import type { Edit } from "../player/edits.ts";
import { handOver } from "../sockets.ts";
import { edit, own, thisDevice } from "./player-calls.ts";

function home(c: Context<Bound>): Promise<Home> {
  return own<Home>(c, (me, device, language) => me.home(device, countIn(c, "finished"), language));
}

async function homeAfter(c: Context<Bound>, change: Edit): Promise<Home> {
  // A malformed query is refused before anything changes.
  countIn(c, "finished");
  await edit(c, change);
  return home(c);
}

export const meRoutes = new Hono<Bound>()
  .post("/", perAddress("SIGN_UPS"), body(SignUpSchema), async (c) => {
    const player = { id: newId(), name: c.req.valid("json").name };
    const device = thisDevice(c);
    await playerOf(c.env, player.id).signUp(
      player.id,
      player.name,
      device,
      pageLanguage(c) ?? askedLanguage(c),
    );
    noteLanguage(player.id, null);
    return c.json({ player, token: openSession(c, { player: player.id, device: device.id }) }, 201);
  })
  .get("/", async (c) => c.json(await home(c)))
  .get("/live", async (c) => {
    const caller = claimant(c);
    return handOver(c, playerOf(c.env, caller.player), {
      caller,
      language: await languageOf(c),
    });
  })
  .put("/sleep", body(SleepSchema), async (c) =>
    c.json(await homeAfter(c, { type: "sleep", ...c.req.valid("json") })),
  )
  .put("/holiday", body(HolidaySchema), async (c) =>
    c.json(await homeAfter(c, { type: "holiday", ...c.req.valid("json") })),
  );
