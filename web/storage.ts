export { recall, remember } from "./ui/stored.ts";
