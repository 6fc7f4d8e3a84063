import { about } from "../../../shared/games/literature/about.ts";
import type { GameCover } from "../game-ui.ts";
import { Picture } from "./picture.tsx";

export const cover: GameCover = { rulebook: about, Picture };
