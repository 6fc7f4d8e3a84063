/** Why the server ends a socket. */
export const SIGNED_OUT = 4401;
export const TABLE_CLOSED = 4404;
export const TOO_MANY_SOCKETS = 4429;
