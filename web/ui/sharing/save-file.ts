import { MINUTE } from "../../../shared/time.ts";

/** Has the browser download `content` as a file. */
export function saveFile(name: string, type: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the file only after its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
