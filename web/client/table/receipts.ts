interface Receipts {
  /** The server is holding a notification back until it hears that this revision was shown. */
  asked(rev: number): void;
  shown(rev: number): void;
  /** Sends the receipt that is owed, if one is. */
  answer(): void;
}

/**
 * Tells the server what the player has seen, but only when it has asked: every message wakes the
 * table, and most news owes this seat no notification. `send` says whether the message left.
 */
export function createReceipts(send: (rev: number) => boolean): Receipts {
  let wanted = Infinity;
  let latest = -1;

  // The answer to a request can show a revision before the socket asks about it.
  function answer(): void {
    if (latest >= wanted && send(latest)) wanted = Infinity;
  }

  return {
    answer,
    asked(rev) {
      wanted = rev;
      answer();
    },
    shown(rev) {
      latest = rev;
      answer();
    },
  };
}
