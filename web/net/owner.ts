export { client as era } from "./current.ts";
