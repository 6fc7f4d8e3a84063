import { MINUTE } from "../../shared/time.ts";

/** Has the browser download `text` as a file. */
export function saveFile(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the file only after its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
