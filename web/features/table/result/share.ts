import type { Rulebook } from "../../../../shared/game.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { saveFile } from "../../../ui/sharing/save-file.ts";
import { toast } from "../../../ui/toast.tsx";
import { describeEnd } from "../../visit/ranking.ts";
import { pictureOf } from "./picture.ts";
import * as m from "./share.messages.ts";

/** Hands the result's picture and link to the share sheet, or else saves one and copies the other. */
export async function shareResult(rulebook: Rulebook, seen: Scene): Promise<void> {
  // Whoever gets it is not "you".
  const scene = { ...seen, you: null };
  const result = describeEnd(rulebook, scene);
  const link = `${location.origin}/g/${scene.id}`;
  const picture = await pictureOf(rulebook, scene, result);
  const file = new File([picture], `${scene.game}.png`, { type: picture.type });
  // Many apps drop `url` when it comes with a file, but keep the text.
  const data = { files: [file], text: `${m.summary({ game: rulebook.title, result })} ${link}` };
  if ("canShare" in navigator && navigator.canShare(data)) {
    try {
      return await navigator.share(data);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  saveFile(file.name, file.type, file);
  try {
    await navigator.clipboard.writeText(link);
    toast(m.savedAndCopied());
  } catch {
    toast(m.saved({ link }));
  }
}
