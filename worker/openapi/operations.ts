import type { AnswerName } from "./answers.ts";

/** What a route's own handlers cannot tell about it. */
export interface Operation {
  readonly summary: string;
  /** By status. `null` is an answer without a body. */
  readonly answers: Readonly<Record<number, AnswerName | null>>;
  /** Whether it also answers someone who is not signed in. */
  readonly open?: boolean;
  /** Whole numbers in the query, with their meanings. */
  readonly query?: Readonly<Record<string, string>>;
  /** Whether it takes a club's `key` in the query. */
  readonly keyed?: boolean;
  /** The media type of an answer that is a file. */
  readonly file?: string;
}

function gives(answer: AnswerName, summary: string): Operation {
  return { summary, answers: { 200: answer } };
}

function done(summary: string): Operation {
  return { summary, answers: { 204: null } };
}

function creates(answer: AnswerName, summary: string): Operation {
  return { summary, answers: { 201: answer } };
}

function socket(summary: string): Operation {
  return { summary, answers: { 101: null } };
}

function open(operation: Operation): Operation {
  return { ...operation, open: true };
}

/** Open to anyone with a club's link. */
function byLink(operation: Operation): Operation {
  return { ...open(operation), keyed: true };
}

function home(summary: string): Operation {
  const finished = "How many of your latest finished games to list. All of them by default.";
  return { ...gives("Home", summary), query: { finished } };
}

function talk(summary: string): Operation {
  const lines = "How many of the latest lines of chat to give. All of them by default.";
  return { ...gives("Talk", summary), query: { lines } };
}

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  "GET /api/health": open(gives("Health", "Check the secrets and the storage")),
  "GET /api/openapi.json": open(gives("OpenApi", "Read this document")),
  "GET /api/push-key": open(gives("PushKey", "Read the VAPID public key")),

  "POST /api/me": open(creates("SignedIn", "Sign up as a guest")),
  "GET /api/me": home("List your games, the most urgent first"),
  "DELETE /api/me": done("Delete your account"),
  "GET /api/me/live": socket("Follow your list of games on a WebSocket"),
  "PUT /api/me/sleep": home("Set your time zone and sleep hours"),
  "PUT /api/me/holiday": home("Start a holiday, or end it with 0 days"),
  "GET /api/me/account": gives("Account", "Read your account"),
  "PUT /api/me/name": gives("Account", "Change your name"),
  "PUT /api/me/language": gives("Account", "Choose your language"),
  "PUT /api/me/avatar": gives(
    "Account",
    "Choose your avatar, or with null let each table give one",
  ),
  "GET /api/me/export": {
    ...gives("Export", "Export your data"),
    query: { part: "Which part of a long export, from 0." },
  },
  "GET /api/me/people": gives("People", "Read your results, and whom you know or have blocked"),
  "PUT /api/me/blocks/:id": gives("People", "Block someone you have played with, by their key"),
  "DELETE /api/me/blocks/:id": gives("People", "Unblock someone, by their key"),
  "GET /api/me/bots": gives("Bots", "List your bot accounts"),
  "POST /api/me/bots": creates("BotToken", "Make a bot account; a repeated id makes one"),
  "DELETE /api/me/bots/:id": gives("Bots", "Delete a bot account"),
  "POST /api/me/bots/:id/token": gives(
    "BotToken",
    "Replace a bot's token; a repeated id gives the same",
  ),
  "DELETE /api/me/bots/:id/token": gives("Bots", "Revoke a bot's token"),
  "DELETE /api/me/devices/:id": done("Sign a device out"),
  "POST /api/me/pairing": gives("PairingCode", "Make a code that signs another device in"),
  "POST /api/me/recovery": gives(
    "Recovery",
    "Make a recovery secret, replacing any earlier one; a repeated id gives the same",
  ),
  "POST /api/me/passkeys/options": gives("PasskeyOptions", "Begin adding a passkey"),
  "POST /api/me/passkeys": gives("Account", "Add a passkey"),
  "DELETE /api/me/passkeys/:id": gives("Account", "Remove a passkey"),
  "PUT /api/me/push": done("Subscribe this device to pushes"),
  "DELETE /api/me/push": done("Unsubscribe this device"),
  "POST /api/me/push/test": gives("Delivery", "Send this device a test push"),
  "PUT /api/me/kinds": gives("Account", "Choose what you are notified of"),
  "PATCH /api/me/kinds": gives("Account", "Change only the given kinds of notification"),
  "PUT /api/me/webhook": gives("Account", "Set your webhook"),
  "DELETE /api/me/webhook": gives("Account", "Remove your webhook"),
  "POST /api/me/webhook/test": gives("Delivery", "Send your webhook a test message"),
  "PUT /api/me/email": gives("Account", "Mail an address a link to confirm it"),
  "PATCH /api/me/email": gives("Account", "Choose when you are mailed"),
  "DELETE /api/me/email": gives("Account", "Remove your address"),
  "POST /api/me/email/confirm": open(
    gives("EmailAddress", "Confirm an address with its link's key"),
  ),
  "GET /api/unsubscribe/:id": open({
    summary: "Go to the page that offers to unsubscribe",
    answers: { 302: null },
  }),
  "POST /api/unsubscribe/:id": open(done("Stop mail about games, with a mail's own key")),

  "GET /api/queues": open(gives("OpenTables", "Ask whether this site has open tables")),
  "GET /api/queues/:id/waiting": open(
    gives("Queues", "Count those waiting for a game, at each pace"),
  ),
  "POST /api/me/search": gives("Search", "Wait for an open table; a repeated id is seated once"),
  "GET /api/me/search": gives("Search", "See how your wait stands, which renews your place"),
  "POST /api/me/search/bots": gives("Search", "Start now, with bots in the empty seats"),
  "DELETE /api/me/search": gives("Search", "Stop waiting, unless you have just been seated"),

  "POST /api/sign-in/app": gives("SignedIn", "Give an installed app a device of its own"),
  "GET /api/sign-in/email": open(gives("EmailSupport", "Ask whether this site sends mail")),
  "POST /api/sign-in/email": open(done("Mail a link to sign in, if the address is a player's")),
  "POST /api/sign-in/email/link": open(gives("SignedIn", "Sign in with a mailed link's key")),
  "POST /api/sign-in/code": open(gives("SignedIn", "Sign in with a pairing code")),
  "POST /api/sign-in/recovery": open(gives("SignedIn", "Sign in with a recovery secret")),
  "POST /api/sign-in/passkey/options": open(gives("PasskeyOptions", "Begin a passkey sign-in")),
  "POST /api/sign-in/passkey": open(gives("SignedIn", "Sign in with a passkey")),

  "POST /api/clubs": creates("Club", "Found a club, and organise it; a repeated id makes one"),
  "GET /api/clubs/:id": byLink(gives("Club", "See a club's members, queue, tables and season")),
  "GET /api/clubs/:id/seasons/:n": byLink(gives("Season", "Read the standings of one season")),
  "GET /api/clubs/:id/standings.csv": byLink({
    summary: "Download a season's standings",
    answers: { 200: null },
    file: "text/csv",
    query: { season: "The season's number. The running one by default." },
  }),
  "POST /api/clubs/:id/join": gives("Club", "Join a club"),
  "POST /api/clubs/:id/queue": gives("Club", "Ask for the next game, for every game, or for none"),
  "POST /api/clubs/:id/leave": done("Leave a club"),
  "POST /api/clubs/:id/terms": gives("Club", "As organiser, change the name or house terms"),
  "POST /api/clubs/:id/organisers": gives("Club", "As organiser, give the role or take it away"),
  "POST /api/clubs/:id/remove": gives("Club", "As organiser, remove a member, and maybe bar them"),
  "POST /api/clubs/:id/unbar": gives("Club", "As organiser, lift a bar"),
  "POST /api/clubs/:id/link": gives("Club", "As organiser, replace the club's link"),
  "POST /api/clubs/:id/season": gives("Club", "As organiser, set when the season ends"),
  "POST /api/clubs/:id/end-season": gives("Club", "As organiser, end the season now"),
  "PUT /api/clubs/:id/night": gives("Club", "Set the game night, as an organiser"),
  "DELETE /api/clubs/:id/night": gives("Club", "Cancel the game night, as an organiser"),
  "POST /api/clubs/:id/night/presence": gives(
    "Club",
    "Say that you are at the game night, or have gone",
  ),
  "GET /api/clubs/:id/night.ics": byLink({
    summary: "Download the game night as a calendar file",
    answers: { 200: null },
    file: "text/calendar",
  }),
  "PUT /api/clubs/:id/webhook": gives("Club", "Set the club's webhook, as an organiser"),
  "PATCH /api/clubs/:id/webhook": gives("Club", "Choose whether it says who is holding a game up"),
  "DELETE /api/clubs/:id/webhook": gives("Club", "Remove the club's webhook"),
  "POST /api/clubs/:id/webhook/test": gives("Club", "Send the club's webhook a test"),
  "POST /api/clubs/:id/close": done("As organiser, close the club"),

  "POST /api/games": creates(
    "Snapshot",
    "Create a table, and host it in seat 0; a repeated id makes one",
  ),
  "GET /api/games/:id": open({
    ...gives("Snapshot", "See the table from your seat, or as a spectator"),
    query: { shown: "Asks for a catch-up on what followed your last turn and this many moves." },
  }),
  "GET /api/games/:id/live": open(socket("Follow the table on a WebSocket")),
  "GET /api/games/:id/past": open(gives("Past", "See your view after each earlier move")),
  "GET /api/games/:id/record": open(gives("GameRecord", "Read the record of a finished game")),
  "GET /api/games/:id/advice": gives("Advice", "Get a suggested plan, and the odds of its asks"),
  "GET /api/games/:id/highlights": open(
    gives("Highlights", "Read what decided a finished game, and each seat's figures"),
  ),
  "POST /api/games/:id/moves": gives("Snapshot", "Make a move; a repeated id is made once"),
  "POST /api/games/:id/plan": gives("Snapshot", "Save your plan, or clear it with null"),
  "POST /api/games/:id/nudge": gives("Snapshot", "Notify an awaited person, once a turn"),
  "POST /api/games/:id/stand-in": gives("Snapshot", "Seat a bot for someone who is late"),
  "POST /api/games/:id/offer": gives("Snapshot", "As host, make a key to an absent person's seat"),
  "POST /api/games/:id/withdraw": gives("Snapshot", "Cancel the key to a seat"),
  "POST /api/games/:id/take-over": gives("Snapshot", "Take a seat with its key"),
  "POST /api/games/:id/return": gives("Snapshot", "Take your seat back from a stand-in"),
  "POST /api/games/:id/propose": gives("Snapshot", "Propose a pause, or to call the game off"),
  "POST /api/games/:id/answer": gives("Snapshot", "Agree to the open proposal, or close it"),
  "POST /api/games/:id/resume": gives("Snapshot", "End a pause"),
  "POST /api/games/:id/more-time": gives("Snapshot", "Give an awaited opponent more time"),
  "POST /api/games/:id/resign": gives("Snapshot", "Resign"),
  "POST /api/games/:id/rematch": gives("Snapshot", "Open or join a finished game's rematch"),

  "POST /api/games/:id/join": gives("Snapshot", "Take a free seat, or any of one team"),
  "GET /api/games/:id/invitable": gives("Invitable", "List those whom you can invite here"),
  "POST /api/games/:id/invite": gives("Snapshot", "Keep a seat for someone you have played with"),
  "POST /api/games/:id/block": gives("People", "Block the person in another seat"),
  "POST /api/games/:id/entropy": gives("Snapshot", "Add your share of the deal"),
  "POST /api/games/:id/bots": gives("Snapshot", "As host, seat a bot"),
  "POST /api/games/:id/seat-bot": gives("Snapshot", "Seat one of your bot accounts"),
  "POST /api/games/:id/fill": gives("Snapshot", "As host, seat a bot in every free seat"),
  "POST /api/games/:id/swap": gives("Snapshot", "Move to a free seat or, as host, swap two"),
  "POST /api/games/:id/terms": gives("Snapshot", "As host, change the name, rules or pace"),
  "POST /api/games/:id/resize": gives("Snapshot", "As host, change the number of seats"),
  "POST /api/games/:id/remove": gives("Snapshot", "As host, free a seat in the lobby"),
  "POST /api/games/:id/let-in": gives("Snapshot", "As host, stop keeping someone out"),
  "POST /api/games/:id/ready": gives("Snapshot", "Answer a ready check"),
  "POST /api/games/:id/ask-seat": gives("Snapshot", "Ask to be notified when a seat frees up"),
  "POST /api/games/:id/unask-seat": gives("Snapshot", "Withdraw your request for a seat"),
  "POST /api/games/:id/share-offer": gives(
    "Snapshot",
    "As host, offer an absent person's seat to those who asked for one",
  ),
  "POST /api/games/:id/shuffle": gives("Snapshot", "As host, shuffle the seats"),
  "POST /api/games/:id/start": gives("Snapshot", "As host, start a full table"),
  "POST /api/games/:id/leave": {
    summary: "Leave a lobby; 204 if that closes the table",
    answers: { 200: "Snapshot", 204: null },
  },
  "POST /api/games/:id/cancel": done("As host, close the lobby"),

  "GET /api/games/:id/talk": talk("Read the chat, the conventions and your notes"),
  "POST /api/games/:id/chat": talk("Say a line to the table"),
  "POST /api/games/:id/phrase": talk("Say a set phrase to the table"),
  "POST /api/games/:id/free-chat": talk(
    "At a strangers' table, agree to free text or take that back",
  ),
  "POST /api/games/:id/conventions": talk("Pin your team's conventions"),
  "POST /api/games/:id/notes": talk("Save your private notes"),
  "POST /api/games/:id/mute": talk("Hide or show a person's chat and nudges"),
};
