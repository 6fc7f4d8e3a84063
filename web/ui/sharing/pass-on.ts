/** Hands a message to the share sheet, or failing that to the clipboard. */
export async function passOn(
  text: string,
  url: string,
): Promise<"shared" | "copied" | "cancelled" | "failed"> {
  try {
    await navigator.share({ text, url });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return "copied";
  } catch {
    return "failed";
  }
}
