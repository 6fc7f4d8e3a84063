// One line for each language, named by its BCP 47 tag.
export { default as ar } from "./ar.json" with { type: "json" };
export { default as es } from "./es.json" with { type: "json" };
export { default as hi } from "./hi.json" with { type: "json" };
export { default as ta } from "./ta.json" with { type: "json" };
