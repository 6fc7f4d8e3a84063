import * as v from "valibot";
import { AVATARS } from "../avatars.ts";
import { BOT_LEVELS, type GameTypes } from "../game.ts";
import { PHRASES } from "../phrases.ts";
import { WaitingSchema } from "./search.ts";

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970, UTC. */
export const time = v.number();
/** A shape that each game defines for itself. */
const gameObject = v.looseObject({});

export const StatusSchema = v.picklist(["open", "playing", "over"]);
export type Status = v.InferOutput<typeof StatusSchema>;

/**
 * `invited`: the seat is kept until they accept it. `absent`: a bot stands in until they take the
 * seat back. `resigned`: a bot has it for good.
 */
export const PresenceSchema = v.picklist(["invited", "here", "absent", "resigned"]);
export type Presence = v.InferOutput<typeof PresenceSchema>;

export const ProposalKindSchema = v.picklist(["pause", "call-off"]);
export type ProposalKind = v.InferOutput<typeof ProposalKindSchema>;

/** The name, made unlike any other at the table even when cut short. Show and speak this. */
const label = v.string();
/** The creature that they chose, or else one that nobody else at the table has. */
const avatar = v.optional(v.picklist(AVATARS));

export const SeatInfoSchema = v.variant("kind", [
  v.object({ kind: v.literal("free") }),
  v.object({
    kind: v.literal("person"),
    name: v.string(),
    label,
    avatar,
    /** The seat is a bot account's, and a player's program moves for it. Its `label` says so too. */
    bot: v.optional(v.literal(true)),
    presence: PresenceSchema,
    /** Whether any notification can reach them. */
    reachable: v.boolean(),
    /** The end of their latest holiday, which may be past. */
    holidayUntil: v.nullable(time),
    /** Whether they have been nudged in their running turn. */
    nudged: v.boolean(),
    /** Whether the reminder of their running turn has fallen due. */
    reminded: v.boolean(),
    /** Their clock is running, and an opponent may give them more time. */
    extendable: v.optional(v.literal(true)),
    /** At a table without a clock, when the others may seat a stand-in for their running turn. */
    replaceableAt: v.nullable(time),
    /** Whether the host has made a link with which someone else can take this seat over. */
    offered: v.boolean(),
  }),
  v.object({
    kind: v.literal("bot"),
    name: v.string(),
    label,
    avatar,
    level: v.picklist(BOT_LEVELS),
  }),
]);
export type SeatInfo = v.InferOutput<typeof SeatInfoSchema>;

/** How a finished game came out for one seat. */
const SeatResultSchema = v.object({
  /** 1 for the winners. Equal seats share a rank, and those who resigned come last. 0 if it called the game off. */
  rank: count,
  /** Whose seat it was at the end. A bot account counts as a bot. */
  player: v.picklist(["person", "bot"]),
  /** Whether its person resigned, or had left it to a stand-in. */
  left: v.nullable(v.picklist(["resigned", "stand-in"])),
});
export type SeatResult = v.InferOutput<typeof SeatResultSchema>;

/** Who made a move in a person's place. Only its owner is told that a plan did. */
const MadeBySchema = v.picklist(["timeout", "stand-in", "forced", "plan"]);
export type MadeBy = v.InferOutput<typeof MadeBySchema>;

export const EntrySchema = v.object({
  n: count,
  seat: count,
  at: time,
  event: gameObject,
  by: v.optional(MadeBySchema),
  /** The salted hash of a move that was made face down. */
  seal: v.optional(v.string()),
});
/** A line of the log. */
export type Entry<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof EntrySchema>,
  "event"
> & { event: T["event"] };

/** What a player has missed, in words. */
const CatchUpSchema = v.object({
  /** It covers the moves from the `from`th up to, but not including, the `to`th. */
  from: count,
  to: count,
  /** Whole sentences, with what changed for you first. */
  changes: v.array(v.string()),
  /** The last move, unless `changes` tells it. */
  latest: v.nullable(v.string()),
  /** You have yet to act in this game, and nothing has happened to you. */
  firstLook: v.boolean(),
});
export type CatchUp = v.InferOutput<typeof CatchUpSchema>;

export const SnapshotSchema = v.object({
  id: v.string(),
  game: v.string(),
  options: gameObject,
  status: StatusSchema,
  /** Rises with every change that the table can see. A private change, such as a plan, leaves it alone. */
  rev: count,
  seats: v.array(SeatInfoSchema),
  /** The names of those who declined a seat that was kept for them, until the game begins. */
  declined: v.array(v.string()),
  host: v.nullable(count),
  /** A club or a queue opened the table. It has no host, and no seat goes to anyone else. */
  organised: v.optional(v.literal(true)),
  /** The club that opened the table, by the name that it had then. */
  club: v.optional(v.object({ id: v.string(), name: v.string() })),
  /** When an organised lobby stops waiting for everyone to be ready. */
  gatherBy: v.optional(time),
  you: v.nullable(count),
  /** The host freed your seat, and you have taken no other. */
  removed: v.optional(v.literal(true)),
  /** The host lets you take no seat here. */
  keptOut: v.optional(v.literal(true)),
  /** For the host alone, those who are kept out. */
  keepingOut: v.optional(v.array(v.object({ n: count, name: v.string() }))),
  /** How many people have asked for a seat, and which seats in play the host has offered them. */
  seatRequests: v.optional(v.object({ count, offered: v.array(count) })),
  /** You have asked for a seat. `key` takes over one that is offered. */
  yourRequest: v.optional(v.object({ key: v.nullable(v.string()) })),
  /** While your seat is only kept for you: who asked you, unless they have left, and whether to a rematch. */
  invitation: v.optional(v.object({ from: v.nullable(count), rematch: v.boolean() })),
  autoStart: v.boolean(),
  /** The table is to have a ready check, which its pace is fast enough for. */
  readyCheck: v.optional(v.literal(true)),
  /** While a ready check runs: which one it is, the seats that are ready, and whether the host has been silent too long. */
  ready: v.optional(
    v.object({ round: count, seats: v.array(count), anyoneMayStart: v.optional(v.literal(true)) }),
  ),
  /** It is an open table, or a rematch of one: it has no name, and begins with set phrases. */
  strangers: v.optional(v.literal(true)),
  /** What the host called the table. */
  name: v.optional(v.string()),
  /** Rises when the name, rules, pace or number of seats change. A rematch that differs begins at 1. */
  termsRev: v.optional(count),
  secondsPerMove: v.nullable(count),
  /** What each person's time bank holds at first, and at most. */
  bankSeconds: v.optional(count),
  /** With a bank: each person's seconds in it when their last turn ended, and `null` for other seats. */
  banks: v.optional(v.array(v.nullable(count))),
  moveCount: count,
  waitingOn: v.array(count),
  /** For each seat in `waitingOn`, when its time runs out. `null` for a bot, or without a clock. */
  deadlines: v.array(v.nullable(time)),
  /** Bots stand in for everyone, so nothing happens until someone comes back. */
  shelved: v.boolean(),
  /** Nothing moves and no clock runs. The status stays `playing`. */
  paused: v.boolean(),
  /** When the pause ends by itself. */
  pausedUntil: v.nullable(time),
  /** It takes effect once `waitingOn`, the people present who have yet to agree, is empty. */
  proposal: v.nullable(
    v.object({
      id: count,
      kind: ProposalKindSchema,
      by: count,
      agreed: v.array(count),
      waitingOn: v.array(count),
      lapsesAt: time,
    }),
  ),
  /** Who said no to your proposal, until the next move. */
  turnedDown: v.optional(v.object({ kind: ProposalKindSchema, seat: count })),
  /** Why the game ended, if not by its rules: "resigned" (with the seat), "abandoned", "move-limit" or "called-off". */
  ending: v.nullable(v.object({ reason: v.string(), seat: v.optional(count) })),
  /** Yours alone, as is the word about a part of it that was dropped. */
  plan: v.nullable(gameObject),
  planNote: v.nullable(v.string()),
  /** Whether your plan could play your next turn to its end, as things stand. */
  planPlays: v.boolean(),
  /** Rises when the chat or the conventions change. Always 0 for a spectator. */
  talkRev: count,
  /** The hash of the secret seed, and each seat's share of the deal. */
  proof: v.object({ seedHash: v.string(), entropy: v.array(v.nullable(v.string())) }),
  /** For the host alone, the keys of the links that are out. */
  offers: v.array(v.object({ seat: count, key: v.string() })),
  /** The id of the rematch, for those who played. */
  rematch: v.nullable(v.string()),
  rematchStatus: v.nullable(v.picklist(["open", "begun"])),
  view: v.nullable(v.looseObject({ hand: v.array(v.string()) })),
  scores: v.array(count),
  /** A result a seat, once the game is over. `winners` lists those of rank 1. */
  outcome: v.nullable(v.pipe(v.array(SeatResultSchema), v.readonly())),
  winners: v.array(count),
  legal: v.array(v.string()),
  /** The log from move `since` on. Without `since`, its last few lines. */
  log: v.array(EntrySchema),
  /** Only where `?shown=` asks for it. `null` if you have missed nothing. */
  catchUp: v.optional(v.nullable(CatchUpSchema)),
});

/** A table as one viewer sees it now: the part of a snapshot that a socket keeps current. */
export type Scene<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof SnapshotSchema>,
  "options" | "view" | "plan" | "legal" | "log" | "catchUp"
> & { options: T["options"]; view: T["view"] | null; plan: T["plan"] | null };

export type Snapshot<T extends GameTypes = GameTypes> = Scene<T> & {
  legal: string[];
  log: Entry<T>[];
  catchUp?: CatchUp | null;
};

/** Help with a plan, from what one seat may know. */
export const AdviceSchema = v.object({
  /** A plan to offer. Always `null` at a table without odds. */
  suggestion: v.nullable(gameObject),
  /** The chance of each ask in the suggestion and in the saved plan, by the ask's notation. */
  chances: v.record(v.string(), v.number()),
});
export type Advice<T extends GameTypes = GameTypes> = Omit<
  v.InferOutput<typeof AdviceSchema>,
  "suggestion"
> & { suggestion: T["plan"] | null };

export const PastSchema = v.object({
  /** The number of moves made by the first moment. */
  from: count,
  first: v.pick(SnapshotSchema, ["view", "waitingOn", "scores"]),
  /** One for each later move. */
  patches: v.array(
    v.array(v.union([v.strictTuple([v.string()]), v.strictTuple([v.string(), v.unknown()])])),
  ),
});
export type Moment = Pick<Scene, "view" | "waitingOn" | "scores">;
export type Past = Omit<v.InferOutput<typeof PastSchema>, "first"> & { first: Moment };

/** A game in a player's list. */
export const GameSummarySchema = v.object({
  id: v.string(),
  game: v.string(),
  /** What the host called the table. */
  name: v.optional(v.string()),
  /** The club that opened the table, by the name that it had then. */
  club: v.optional(v.object({ id: v.string(), name: v.string() })),
  status: StatusSchema,
  yourMove: v.boolean(),
  /** What the table wants of you: a move, a start as its host or in a ready check, or your place where you are invited or from a stand-in. */
  awaited: v.nullable(v.picklist(["move", "start", "join", "return"])),
  /** When your own time runs out. */
  deadline: v.nullable(time),
  /** The names of everyone else at the table. */
  others: v.array(v.string()),
  /** The places in `others` of bot accounts. */
  botAccounts: v.optional(v.array(count)),
  /** While your move is awaited: the `moveCount` at which that turn began. */
  turn: v.optional(count),
  /** In a game under way without a fast clock, among at most three people: the others who are awaited. */
  waitingFor: v.optional(v.array(v.string())),
  /** Your score and your best rival's, at the end or in a game under way without a fast clock. */
  score: v.optional(v.object({ yours: count, rival: count })),
  /** Seats that are free, or kept for someone who has not come yet. */
  freeSeats: count,
  presence: PresenceSchema,
  /** The name of whoever invited you, until you accept. A rematch has none. */
  invitedBy: v.optional(v.string()),
  /** You have no seat here, and have asked for one. */
  request: v.optional(v.picklist(["waiting", "seat-free"])),
  shelved: v.boolean(),
  paused: v.optional(v.literal(true)),
  /** A proposal that awaits your answer. */
  proposal: v.optional(ProposalKindSchema),
  calledOff: v.optional(v.literal(true)),
  outcome: v.nullable(v.picklist(["won", "lost", "drawn"])),
  updatedAt: time,
});
export type GameSummary = v.InferOutput<typeof GameSummarySchema>;

export const PlayerSchema = v.object({ id: v.string(), name: v.string() });
const RestSettingsSchema = v.object({
  zone: v.string(),
  sleep: v.nullable(v.object({ from: v.string(), to: v.string() })),
  /** `null` unless a holiday is running. */
  holidayUntil: v.nullable(time),
  holidayDaysLeft: count,
});
/** A channel is `failing` while its service keeps turning notifications down. */
const StandingSchema = v.picklist(["none", "working", "failing"]);
export type ChannelStanding = v.InferOutput<typeof StandingSchema>;

/** A club in a player's list. */
const ListedClubSchema = v.object({ id: v.string(), name: v.string(), game: v.string() });
export type ListedClub = v.InferOutput<typeof ListedClubSchema>;

const RungSchema = v.object({ game: v.string(), level: v.picklist(BOT_LEVELS) });
export type Rung = v.InferOutput<typeof RungSchema>;

export const HomeSchema = v.object({
  player: PlayerSchema,
  games: v.array(GameSummarySchema),
  /** Whether `?finished=` left some finished games out. */
  moreFinished: v.boolean(),
  /** The clubs that the player is in, by name. */
  clubs: v.optional(v.array(ListedClubSchema)),
  /** Each level at which the player has won a game alone among bots. */
  beaten: v.optional(v.array(RungSchema)),
  rest: RestSettingsSchema,
  /** The language that your notifications come in, and whether you chose it. */
  languageSetting: v.optional(v.object({ tag: v.string(), chosen: v.boolean() })),
  /** Whether the site has open tables. */
  openTables: v.optional(v.boolean()),
  /** Your place in a public queue, while you have one. */
  search: v.optional(WaitingSchema),
  /** `push` is the asking device's, and `pushKey` the key that it should be subscribed under. */
  channels: v.optional(
    v.object({
      push: StandingSchema,
      webhook: StandingSchema,
      /** Absent on a site that sends no mail. */
      email: v.optional(StandingSchema),
      pushKey: v.string(),
    }),
  ),
});
export type Home = v.InferOutput<typeof HomeSchema>;

/** What is said at a table, as one seated player gets it. */
export const TalkSchema = v.object({
  /** Oldest first, without the lines of muted players. `seat` is `null` if the author has left. */
  chat: v.array(
    v.object({
      n: count,
      seat: v.nullable(count),
      at: time,
      text: v.string(),
      /** The code of a set phrase, whose `text` is in your language. */
      phrase: v.optional(v.picklist(PHRASES)),
    }),
  ),
  /** One for each team, and open to both. */
  conventions: v.array(v.string()),
  notes: v.string(),
  muted: v.array(count),
  /** At a strangers' table, the seats that have not agreed to free text. While there are any, it is refused. */
  yetToAgree: v.optional(v.array(count)),
});
export type TalkView = v.InferOutput<typeof TalkSchema>;

export const ErrorSchema = v.object({ error: v.object({ code: v.string(), message: v.string() }) });
export type ErrorBody = v.InferOutput<typeof ErrorSchema>;
