import { message } from "../../../shared/wording/message.ts";

export const title = message("Your sea creature");
export const chosen = message("At every table you are this creature: {creature}.");
export const notChosen = message("Until you choose, each table gives you one.");

export const fish = message("Fish", "the animal");
export const octopus = message("Octopus");
export const whale = message("Whale");
export const crab = message("Crab");
export const turtle = message("Turtle");
export const jellyfish = message("Jellyfish");
export const puffer = message("Pufferfish");
export const seahorse = message("Seahorse");
export const starfish = message("Starfish");
export const ray = message("Ray", "the animal");
export const seal = message("Seal");
export const angler = message("Anglerfish");
