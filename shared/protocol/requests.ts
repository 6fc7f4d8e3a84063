import * as v from "valibot";
import { AVATARS } from "../avatars.ts";
import { BOT_LEVELS, USUAL_LEVEL } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { PHRASES } from "../phrases.ts";
import { isZone, minutesAsleep } from "../local-time.ts";
import { QueueTermsSchema } from "./search.ts";
import { ProposalKindSchema } from "./snapshot.ts";
import { isVisible, manyLines, oneLine } from "./text.ts";
import * as m from "./messages.ts";

/** A letter with its marks, or an emoji, can take several code units; this bounds a pile of marks on one letter. */
const UNITS_PER_CHARACTER = 8;

const longName = (): string => m.longName({ count: LIMITS.nameLength });

export const NameSchema = v.pipe(
  v.string(m.noName),
  v.transform(oneLine),
  v.check(isVisible, m.invisibleName),
  v.maxLength(LIMITS.nameLength * UNITS_PER_CHARACTER, longName),
  v.maxGraphemes(LIMITS.nameLength, longName),
);

const ChatLineSchema = v.pipe(
  v.string(),
  v.transform(oneLine),
  v.check(isVisible, m.emptyChat),
  v.maxGraphemes(LIMITS.chatLength, () => m.longText({ count: LIMITS.chatLength })),
);

const NoteSchema = v.pipe(
  v.string(),
  v.transform(manyLines),
  v.maxGraphemes(LIMITS.noteLength, () => m.longText({ count: LIMITS.noteLength })),
);

export const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const clientId = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.moveIdLength));

export const ZoneSchema = v.pipe(
  v.string(),
  v.maxLength(64, m.badZone),
  v.check(isZone, m.badZone),
);

export const SignUpSchema = v.object({ name: NameSchema });

export const NewDeviceSchema = v.object({
  /** The client's own name for this request: repeating it gives the same device. */
  id: clientId,
});

export const NewRecoverySchema = v.object({
  /** The client's own name for this request: repeating the latest id gives the same link. */
  id: v.optional(clientId),
});

export const LanguageSchema = v.object({
  /** A BCP 47 tag. One that is not translated yet gets English. */
  language: v.pipe(v.string(), v.regex(/^[a-zA-Z]{2,3}(-[a-zA-Z\d]{1,8}){0,6}$/, m.badLanguage)),
  /** `false` for a browser's own language, which is ignored once the player has chosen one. */
  chosen: v.optional(v.boolean()),
});

export const AvatarSchema = v.object({
  /** With `null`, each table gives you one. */
  avatar: v.nullable(v.picklist(AVATARS)),
});

const pace = v.nullable(
  v.pipe(
    WholeNumber,
    v.minValue(LIMITS.shortestPace, m.shortPace),
    v.maxValue(LIMITS.longestPace, m.longPace),
  ),
);

/** What a game is played on, wherever that is chosen. */
export const TermsSchema = v.object({
  seats: WholeNumber,
  options: v.optional(v.unknown()),
  secondsPerMove: v.optional(pace, 3 * 24 * 3600),
  /** Each person's reserve of time. With one, `secondsPerMove` is the increment. */
  bankSeconds: v.optional(
    v.nullable(
      v.pipe(
        WholeNumber,
        v.minValue(LIMITS.shortestPace, m.badBank),
        v.maxValue(LIMITS.longestBank, m.badBank),
      ),
    ),
  ),
});

const tableName = v.optional(v.nullable(NameSchema));

/** What is left out stays as it is. */
export const TermsChangeSchema = v.object({
  ...v.pick(TermsSchema, ["options", "bankSeconds"]).entries,
  secondsPerMove: v.optional(pace),
  name: tableName,
});
export type TermsChange = v.InferOutput<typeof TermsChangeSchema>;

export const TermsEditSchema = v.object({
  ...TermsChangeSchema.entries,
  seats: v.optional(WholeNumber),
  /** The `termsRev` that the edit began from, so that it cannot overwrite a newer one. */
  from: WholeNumber,
});
export type TermsEdit = v.InferOutput<typeof TermsEditSchema>;

export const RematchSchema = v.object({
  ...TermsChangeSchema.entries,
  /** For each seat of the rematch, the seat that its player had in the finished game. */
  order: v.optional(v.array(WholeNumber)),
});
export type RematchRequest = v.InferOutput<typeof RematchSchema>;

export const NewGameSchema = v.object({
  /** The client's own name for this request: the same id makes one game. */
  id: v.optional(clientId),
  game: v.pipe(v.string(), v.maxLength(40)),
  ...TermsSchema.entries,
  name: tableName,
  autoStart: v.optional(v.boolean(), true),
  /** At a live pace, a full table starts only once every person has lately said that they are ready. */
  readyCheck: v.optional(v.boolean()),
  /** Fills every other seat with bots of this level. */
  bots: v.optional(v.picklist(BOT_LEVELS)),
});
export type NewGame = v.InferOutput<typeof NewGameSchema>;

export const NewSearchSchema = v.object({
  /** The client's own name for this request: the same id is seated once. */
  id: v.optional(clientId),
  ...QueueTermsSchema.entries,
});

const anySeat = v.optional(WholeNumber);

/** A player's own share of the deal. */
const entropy = v.pipe(v.string(), v.regex(/^[\da-fA-F]{1,64}$/, m.badEntropy), v.toLowerCase());

export const EntropySchema = v.object({ entropy });
export const JoinSchema = v.object({
  seat: anySeat,
  /** Any free seat of this team, in place of `seat`. */
  team: v.optional(WholeNumber),
  entropy: v.optional(entropy),
});
export type Joining = v.InferOutput<typeof JoinSchema>;

export const FillSchema = v.object({ level: v.optional(v.picklist(BOT_LEVELS), USUAL_LEVEL) });
export const AddBotSchema = v.object({ ...FillSchema.entries, seat: anySeat });
export const SwapSchema = v.object({ from: WholeNumber, to: WholeNumber });
export const ResizeSchema = v.object({
  seats: WholeNumber,
  /** `false` leaves a table that this fills waiting for its host. */
  start: v.optional(v.boolean()),
});

export const SeatSchema = v.object({ seat: WholeNumber });

export const RemoveSchema = v.object({ ...SeatSchema.entries, keepOut: v.optional(v.boolean()) });
export const LetInSchema = v.object({ n: WholeNumber });

export const ReadySchema = v.object({
  ready: v.optional(v.boolean(), true),
  /** The check on the player's screen, so that they cannot agree to seats or terms unseen. */
  round: v.optional(WholeNumber),
});
export type Readiness = v.InferOutput<typeof ReadySchema>;

export const ProposeSchema = v.object({ kind: ProposalKindSchema });
export const AnswerSchema = v.object({
  agree: v.boolean(),
  /** The id of the proposal that was read, so that the answer cannot go to a later one. */
  proposal: v.optional(WholeNumber),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;
export const MoreTimeSchema = v.object({
  ...SeatSchema.entries,
  /** The deadline that was seen, so that a repeated request gives time once. */
  from: v.optional(WholeNumber),
});
export type MoreTime = v.InferOutput<typeof MoreTimeSchema>;

export const TakeOverSchema = v.object({ key: v.string() });

export const MoveSchema = v.object({
  /** The client's own name for this move: sending it again is harmless. */
  id: clientId,
  /** The `moveCount` on the player's screen. */
  seen: WholeNumber,
  move: v.pipe(v.string(), v.maxLength(LIMITS.notationLength)),
});
export type MoveRequest = v.InferOutput<typeof MoveSchema>;

/** `null` clears the plan. Each game has its own shape for one. */
export const PlanSchema = v.object({
  plan: v.unknown(),
  /** The plan that the edit began from, or `null`, so that it cannot overwrite a newer one. */
  from: v.optional(v.unknown()),
  /** Refuses the plan if the seat is awaited by now, when saving it would play it at once. */
  offTurn: v.optional(v.literal(true)),
});
/** A line sent again under the same `id` is said once. */
export const ChatSchema = v.object({ id: v.optional(clientId), text: ChatLineSchema });
export const PhraseSchema = v.object({ id: v.optional(clientId), phrase: v.picklist(PHRASES) });
export const FreeChatSchema = v.object({ agree: v.boolean() });
export const NotesSchema = v.object({
  text: NoteSchema,
  /** The text that the edit began from, so that it cannot overwrite a newer one. */
  from: v.optional(NoteSchema),
});
export const ConventionsSchema = v.object({
  ...NotesSchema.entries,
  /** The team that the text was written for. */
  team: v.optional(WholeNumber),
});
export const MuteSchema = v.object({ seat: WholeNumber, muted: v.boolean() });

const timeOfDay = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, m.badTime));

const sleepHours = v.object({
  zone: ZoneSchema,
  sleep: v.nullable(
    v.pipe(
      v.object({ from: timeOfDay, to: timeOfDay }),
      v.check((sleep) => minutesAsleep(sleep) <= LIMITS.sleepMinutes, m.longSleep),
    ),
  ),
});

export const SleepSchema = v.object({
  ...sleepHours.entries,
  /** The hours that the edit began from, so that it cannot overwrite newer ones. */
  from: v.optional(sleepHours),
});

/** A holiday starts at once. 0 days ends the one that is running. */
export const HolidaySchema = v.object({ days: WholeNumber });

const base64url = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), m.badPushKey));

export const SubscriptionSchema = v.object({
  endpoint: v.pipe(
    v.string(),
    v.maxLength(LIMITS.addressLength, m.badEndpoint),
    v.url(m.badEndpoint),
  ),
  keys: v.object({ p256dh: base64url(87), auth: base64url(22) }),
});
export type Subscription = v.InferOutput<typeof SubscriptionSchema>;
