// Apart from the protocol, whose wording needs a package that an installed Longline lacks.

/** One plain address: nothing that a header or an SMTP command could read as a list, a route or a line. */
export const EMAIL_ADDRESS =
  /^[\w'+=&#$*/~-]+(\.[\w'+=&#$*/~-]+)*@([A-Za-z\d]([A-Za-z\d-]*[A-Za-z\d])?\.)+[A-Za-z][A-Za-z\d-]*[A-Za-z\d]$/;
