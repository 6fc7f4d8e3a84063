/** The first of a reader's BCP 47 tags that is on offer, as it stands or without its region. */
export function bestTag(
  offered: readonly string[],
  wanted: readonly (string | null | undefined)[],
): string | undefined {
  return wanted
    .flatMap((tag) => (tag ? [tag, tag.split("-")[0]] : []))
    .map((tag) => offered.find((one) => one.toLowerCase() === tag.toLowerCase()))
    .find(Boolean);
}
