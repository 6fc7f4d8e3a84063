/** The sign-in page, told to come back to this table. */
export function signInAddress(table: string): string {
  return `/sign-in?next=/g/${table}`;
}
