import * as v from "valibot";
import {
  AccountSchema,
  DeliverySchema,
  PairingSchema,
  RecoverySchema,
  SignedInSchema,
} from "../../shared/protocol/account.ts";
import {
  AdviceSchema,
  EntrySchema,
  ErrorSchema,
  GameSummarySchema,
  HomeSchema,
  PastSchema,
  PlayerSchema,
  SeatInfoSchema,
  SnapshotSchema,
  TalkSchema,
} from "../../shared/protocol/snapshot.ts";
import { ClubSchema, SeasonStandingsSchema } from "../../shared/protocol/club.ts";
import { HighlightsSchema } from "../../shared/protocol/highlights.ts";
import { InvitableSchema, PeopleSchema } from "../../shared/protocol/people.ts";
import { QueuesSchema, SearchSchema } from "../../shared/protocol/search.ts";
import { RecordSchema } from "../../shared/record/record.ts";

const ExportSchema = v.object({
  format: v.literal(1),
  ...AccountSchema.entries,
  ...PeopleSchema.entries,
  ...v.omit(HomeSchema, ["moreFinished", "channels", "openTables"]).entries,
  /** The guests lately merged into this player. */
  formerIds: v.optional(v.array(v.string())),
  memberships: v.array(
    v.object({
      ...v.pick(ClubSchema, ["id", "name", "tables"]).entries,
      member: v.optional(ClubSchema.entries.members.item),
      pastSeasons: v.array(
        v.object({ ...SeasonStandingsSchema.entries.standings.item.entries, season: v.number() }),
      ),
    }),
  ),
  tables: v.array(
    v.object({
      id: v.string(),
      name: v.optional(v.string()),
      game: v.union([RecordSchema, SnapshotSchema]),
      chat: v.array(v.object({ at: v.number(), text: v.string() })),
      notes: v.string(),
    }),
  ),
  next: v.nullable(v.string()),
});

/** The shapes of answers, under the names that the document and generated clients give them. */
export const ANSWERS = {
  Account: AccountSchema,
  Advice: AdviceSchema,
  Club: ClubSchema,
  Delivery: DeliverySchema,
  EmailAddress: v.object({ address: v.string() }),
  EmailSupport: v.object({ available: v.boolean() }),
  Export: ExportSchema,
  GameRecord: RecordSchema,
  GameSummary: GameSummarySchema,
  Health: v.object({ status: v.literal("ok") }),
  Highlights: HighlightsSchema,
  Home: HomeSchema,
  Invitable: InvitableSchema,
  LogEntry: EntrySchema,
  OpenApi: v.looseObject({ openapi: v.string() }),
  OpenTables: v.object({ available: v.boolean() }),
  PairingCode: PairingSchema,
  PasskeyOptions: v.looseObject({ challenge: v.string() }),
  Past: PastSchema,
  People: PeopleSchema,
  Player: PlayerSchema,
  PushKey: v.object({ publicKey: v.string() }),
  Queues: QueuesSchema,
  Recovery: RecoverySchema,
  Refusal: ErrorSchema,
  Search: SearchSchema,
  Season: SeasonStandingsSchema,
  Seat: SeatInfoSchema,
  SignedIn: SignedInSchema,
  Snapshot: SnapshotSchema,
  Talk: TalkSchema,
};
export type AnswerName = keyof typeof ANSWERS;
