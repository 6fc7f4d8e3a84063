export { isPassing } from "../client/http.ts";
