/** The part of this page's address that offers a seat, which must outlast signing in. */
export function seatFragment(): string {
  return location.hash.startsWith("#seat=") ? location.hash : "";
}

/** The sign-in page, told to come back to this table. */
export function signInAddress(table: string): string {
  return `/sign-in?next=/g/${table}`;
}
