/** Why the server ends a socket. */
export const SIGNED_OUT = 4401;
export const TABLE_CLOSED = 4404;
