/** Every size and count that the server enforces. `docs/limits.md` explains them. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  socketMessageBytes: 2 * 1024,
  nameLength: 32,
  moveIdLength: 128,
  notationLength: 200,
  addressLength: 2048,
  shortestPace: 10,
  longestPace: 14 * 24 * 3600,
} as const;
