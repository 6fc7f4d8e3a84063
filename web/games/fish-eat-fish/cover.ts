import { about } from "../../../shared/games/fish-eat-fish/about.ts";
import type { GameCover } from "../game-ui.ts";
import { Picture } from "./picture.tsx";

export const cover: GameCover = { rulebook: about, Picture };
