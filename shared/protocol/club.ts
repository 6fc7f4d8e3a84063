import * as v from "valibot";
import { AVATARS } from "../avatars.ts";
import { BOT_LEVELS, USUAL_LEVEL } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { ClubWebhookSchema } from "./club-webhook.ts";
import { NightSchema } from "./night.ts";
import { clientId, NameSchema, TermsChangeSchema, TermsSchema, WholeNumber } from "./requests.ts";
import { count, PresenceSchema, StatusSchema, time } from "./snapshot.ts";

/** Names a member within their club, and gives no access. It is never given to anyone else. */
const member = WholeNumber;

const WantsSchema = v.picklist(["once", "always", "no"]);
export type Wants = v.InferOutput<typeof WantsSchema>;

const gameId = v.pipe(v.string(), v.maxLength(40));
const gamesAtOnce = v.pipe(WholeNumber, v.minValue(1), v.maxValue(LIMITS.club.gamesAtOnce));
/** Once someone has waited this long, bots fill the empty seats. With `null`, they never do. */
const botsAfterSeconds = v.nullable(v.pipe(WholeNumber, v.maxValue(LIMITS.club.longestBotWait)));
const botLevel = v.picklist(BOT_LEVELS);

/** `POST /api/clubs` */
export const NewClubSchema = v.object({
  /** The client's own name for this request: the same id makes one club. */
  id: v.optional(clientId),
  name: NameSchema,
  game: gameId,
  ...TermsSchema.entries,
  gamesAtOnce: v.optional(gamesAtOnce, 1),
  botsAfterSeconds: v.optional(botsAfterSeconds, null),
  botLevel: v.optional(botLevel, USUAL_LEVEL),
});
export type NewClub = v.InferOutput<typeof NewClubSchema>;

/** `POST /api/clubs/:id/terms`. What is left out stays, but another game begins from its default options. */
export const ClubEditSchema = v.object({
  ...TermsChangeSchema.entries,
  name: v.optional(NameSchema),
  game: v.optional(gameId),
  seats: v.optional(WholeNumber),
  gamesAtOnce: v.optional(gamesAtOnce),
  botsAfterSeconds: v.optional(botsAfterSeconds),
  botLevel: v.optional(botLevel),
  /** The `termsRev` that the edit began from, so that it cannot overwrite a newer one. */
  from: WholeNumber,
});
export type ClubEdit = v.InferOutput<typeof ClubEditSchema>;

const key = v.pipe(v.string(), v.maxLength(64));

/** `POST /api/clubs/:id/join`. `wants` saves a newcomer a second request, and a member's is ignored. */
export const JoinClubSchema = v.object({ key: v.optional(key), wants: v.optional(WantsSchema) });
export type JoinClub = v.InferOutput<typeof JoinClubSchema>;

/** `POST /api/clubs/:id/queue` */
export const QueueSchema = v.object({
  /** The client's own name for this request, so that a repeated `once` does not ask for a second game. */
  id: v.optional(clientId),
  wants: WantsSchema,
});
export type QueueRequest = v.InferOutput<typeof QueueSchema>;

/** `POST /api/clubs/:id/organisers` */
export const OrganiserSchema = v.object({ member, organiser: v.boolean() });
/** `POST /api/clubs/:id/remove` */
export const RemoveMemberSchema = v.object({ member, bar: v.optional(v.boolean(), false) });
/** `POST /api/clubs/:id/unbar` */
export const UnbarSchema = v.object({ member });
/** `POST /api/clubs/:id/link` */
export const NewLinkSchema = v.object({
  /** The `key` that was seen, so that a repeated request replaces the link once. */
  from: v.optional(v.nullable(key)),
});

/** `POST /api/clubs/:id/end-season` */
export const EndSeasonSchema = v.object({
  /** The number of the running season, so that a repeated request ends only that one. */
  season: WholeNumber,
});
/** `POST /api/clubs/:id/season` */
export const SeasonDateSchema = v.object({
  ...EndSeasonSchema.entries,
  endsAt: v.nullable(WholeNumber),
});

const HouseTermsSchema = v.object({
  game: v.string(),
  seats: count,
  options: v.looseObject({}),
  secondsPerMove: v.nullable(count),
  bankSeconds: v.nullable(count),
  gamesAtOnce: count,
  botsAfterSeconds: v.nullable(count),
  botLevel,
});
export type HouseTerms = Omit<v.InferOutput<typeof HouseTermsSchema>, "options"> & {
  options: object;
};

/** How someone has done in a season. */
const StandingSchema = v.object({
  n: member,
  name: v.string(),
  /** Equal records share a place. `null` before their first result. */
  place: v.nullable(count),
  played: count,
  won: count,
  drawn: count,
  lost: count,
  rating: v.number(),
  provisional: v.boolean(),
});
export type StandingView = v.InferOutput<typeof StandingSchema>;

/**
 * `waiting`: next in line. `playing`: at as many tables as the club allows. `away`: a stand-in
 * replaced them, and they have not been back. `out`: they have not asked for a game.
 */
const MemberStatusSchema = v.picklist(["waiting", "playing", "holiday", "away", "out"]);
export type MemberStatus = v.InferOutput<typeof MemberStatusSchema>;

const MemberSchema = v.object({
  ...StandingSchema.entries,
  /** The name, made unlike any other in the club. Show and speak this. */
  label: v.string(),
  avatar: v.optional(v.picklist(AVATARS)),
  organiser: v.boolean(),
  wants: WantsSchema,
  status: MemberStatusSchema,
});
export type MemberView = v.InferOutput<typeof MemberSchema>;

const ClubSeatSchema = v.object({
  /** `null` for a bot, and for someone who is not a member now. */
  member: v.nullable(member),
  bot: v.boolean(),
  /** A member's label, a former member's name, or words for anyone else. */
  name: v.string(),
  presence: v.nullable(PresenceSchema),
  /** Once the game is over, unless it was called off. */
  verdict: v.nullable(v.picklist(["won", "lost", "drawn"])),
});
export type ClubSeatView = v.InferOutput<typeof ClubSeatSchema>;

const ClubTableSchema = v.object({
  id: v.string(),
  status: StatusSchema,
  game: v.string(),
  openedAt: time,
  endedAt: v.nullable(time),
  seats: v.array(ClubSeatSchema),
});
export type ClubTableView = v.InferOutput<typeof ClubTableSchema>;

const PartnershipSchema = v.object({
  names: v.array(v.string()),
  played: count,
  won: count,
});

const SeasonSchema = v.object({
  /** Counts from 1. */
  n: count,
  startedAt: time,
  /** When it ended, or is set to. */
  endsAt: v.nullable(time),
  games: count,
  /** The names of those who came first in a season that has ended. */
  champions: v.array(v.string()),
});
export type SeasonView = v.InferOutput<typeof SeasonSchema>;

/** `GET /api/clubs/:id/seasons/:n`. `GET /api/clubs/:id/standings.csv?season=` has the same table. */
export const SeasonStandingsSchema = v.object({
  ...SeasonSchema.entries,
  standings: v.array(StandingSchema),
});
export type SeasonStandings = v.InferOutput<typeof SeasonStandingsSchema>;

/** What every club route answers, but for `/leave` and `/close`. A stranger adds `?key=` to a `GET`. */
export const ClubSchema = v.object({
  id: v.string(),
  name: v.string(),
  terms: HouseTermsSchema,
  termsRev: count,
  /** The caller's number, if they are a member. */
  you: v.nullable(member),
  /** For members, once the link has been replaced: it is then `/c/ID?key=KEY`. */
  key: v.nullable(v.string()),
  /** In the order of the season's standings. */
  members: v.array(MemberSchema),
  /** Those who are waiting, the longest first. */
  queue: v.array(member),
  /** When bots will fill the next table, if nobody else comes. */
  botsAt: v.nullable(time),
  /** While enough are in but wait for new company: when their table opens regardless. */
  mixingUntil: v.nullable(time),
  /** No table opens until one of those running has ended. */
  atTableLimit: v.boolean(),
  /** Those that are running, and then the latest results, each the newest first. */
  tables: v.array(ClubTableSchema),
  season: SeasonSchema,
  /** The season's best, in a game with teams. */
  partnerships: v.array(PartnershipSchema),
  /** The seasons that have ended, the latest first. */
  archive: v.array(SeasonSchema),
  night: v.nullable(NightSchema),
  /** These two are for organisers. */
  barred: v.array(v.object({ n: member, name: v.string() })),
  webhook: v.nullable(ClubWebhookSchema),
});
export type ClubView = Omit<v.InferOutput<typeof ClubSchema>, "terms"> & { terms: HouseTerms };
