/** Every size and count that the server enforces. `docs/limits.md` explains them. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  socketMessageLength: 2048,
  nameLength: 32,
  chatLength: 500,
  chatLines: 500,
  noteLength: 2000,
  sleepMinutes: 10 * 60,
  holidayDaysAYear: 30,
  movesAGame: 2000,
  /** How long a lobby lasts after anyone last came or went. */
  lobbyDays: 14,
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
} as const;
