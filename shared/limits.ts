import { HOLIDAY_DAYS_A_YEAR, LOBBY_DAYS } from "./time.ts";

/** Every size and count that the server enforces. `docs/limits.md` explains them. */
export const LIMITS = {
  bodyBytes: 32 * 1024,
  jsonDepth: 16,
  socketMessageLength: 2048,
  nameLength: 32,
  chatLength: 500,
  chatLines: 500,
  /** Of a table's chat as it is stored, since a row holds 2 MB and one character can be long. */
  chatBytes: 1200 * 1024,
  noteLength: 2000,
  /** How many of those who have left a table still have their notes kept there. */
  formerNotes: 16,
  /** How many of those whom its host removed a table remembers, in order to tell them so. */
  removedPlayers: 16,
  /** These two are at one table. */
  keptOut: 16,
  seatRequests: 20,
  /** How long an answer to a ready check holds. */
  readySeconds: 120,
  /** How long a live table that a club or a queue opened waits for everyone to be ready. */
  gatherSeconds: 180,
  /** How many of those who declined a seat a lobby remembers, so that they are not asked again. */
  declinedPlayers: 16,
  sleepMinutes: 10 * 60,
  holidayDaysAYear: HOLIDAY_DAYS_A_YEAR,
  /** How long one stays open, and how long its proposer first waits after one that fails. */
  proposals: { openMinutes: 3 * 24 * 60, waitMinutes: 12 * 60 },
  liveProposals: { openMinutes: 5, waitMinutes: 5 },
  pauseDays: 30,
  extensionsATurn: 3,
  movesAGame: 2000,
  /** How long a lobby lasts after anyone last came or went. */
  lobbyDays: LOBBY_DAYS,
  /** How long an unfinished game lasts after anyone last moved, came or went. */
  idleGameDays: 365,
  /** The same for a club's or a queue's game in which bots stand in for everyone. */
  shelvedDays: 14,
  /** How long a player lasts after any of their devices was last used. */
  idlePlayerDays: 730,
  unfinishedGames: 1000,
  /** Those with whom a player has played. Whoever they met longest ago gives way. */
  knownPeople: 200,
  blocks: 200,
  /** The bot accounts of one player. Past the second figure, a merged guest's are deleted. */
  bots: { made: 5, afterMerges: 10 },
  /** An invitation that leads to a game is not counted. */
  invitationsADay: { toOnePerson: 3, inAll: 60 },
  club: {
    members: 500,
    runningTables: 100,
    /** The most that a club can let one member play at once. */
    gamesAtOnce: 3,
    barred: 200,
    /** Those who have gone, and whose record is kept. The first to have gone give way. */
    former: 500,
    /** The latest finished games that a club lists. */
    results: 50,
    /** How far ahead a season's end can be set. */
    seasonDays: 2 * 365,
    longestBotWait: 14 * 24 * 3600,
    /** The pairs whose games together a season counts. Those who have played least give way. */
    partnerships: 1000,
    /** Past the rows in all, an older season keeps only its leading places. */
    archive: { seasons: 24, rows: 2000, leaders: 10 },
    /** How long a club lasts after a member last did anything there, or a game of its ended. */
    idleDays: 365,
    /** The posts that wait for a club's webhook, and for how long. The oldest give way. */
    webhookPosts: 50,
    webhookHours: 24,
  },
  night: {
    daysAhead: 366,
    longestPace: 15 * 60,
    /** These two are before the start. */
    reminderMinutes: 60,
    earlyMinutes: 15,
    /** For how long tables open. */
    hours: 3,
    /** How long a member's word that they are there holds, unless it is renewed. */
    presenceMinutes: 10,
  },
  /** The clubs that one player may be in, and those lately left that are still told of a merge or a deletion. */
  playerClubs: { joined: 30, former: 100 },
  /** In one public queue. */
  queuePlaces: 100,
  /** The guests merged into a player whose ids are remembered, so that a block of one still holds. */
  formerIds: 20,
  spectators: 200,
  /** At one table, and again for the list of games. */
  socketsAPlayer: 20,
  /** At one table: chat by player, messages by socket. The rates across tables are in `wrangler.toml`. */
  perMinute: { chat: 30, messages: 2400 },
  /** What a player may do at once, and how fast that comes back. */
  allowances: {
    newSeats: { atOnce: 60, anHour: 20 },
    /** Tables told of a changed profile. Beyond it they are told later. */
    profileUpdates: { atOnce: 400, anHour: 200 },
    /** Apart from those, so that a device cannot put off its own signing out. */
    signOuts: { atOnce: 1000, anHour: 200 },
    exportedTables: { atOnce: 2500, anHour: 500 },
    /** Mails to addresses that are not confirmed. */
    confirmations: { atOnce: 4, anHour: 0.25 },
    /** Anyone can ask for these. One comes back before the last link is half spent. */
    signInMails: { atOnce: 3, anHour: 2 },
    /** Beyond it, news gathers for the next mail. */
    gameMails: { atOnce: 12, anHour: 4 },
  },
  email: {
    addressLength: 254,
    /** Both in a day. */
    confirmationsAnAddress: 4,
    confirmationsANetwork: 30,
    confirmationHours: 24,
    signInMinutes: 60,
    playersAnAddress: 10,
    gamesAMail: 20,
  },
  /** The games for which a player's notifications are held. The oldest give way. */
  heldNotifications: 1000,
  moveIdLength: 128,
  notationLength: 200,
  devices: 20,
  passkeys: 10,
  codeMinutes: 10,
  /** Wrong tries at one pairing code before it is void. */
  codeGuesses: 5,
  addressLength: 2048,
  shortestPace: 10,
  longestPace: 14 * 24 * 3600,
  longestBank: 28 * 24 * 3600,
  /** At a live pace no clock stops for sleep, so a bank must not reach into the night. */
  longestLiveBank: 3 * 3600,
} as const;
