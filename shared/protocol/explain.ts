import { getDotPath, type BaseIssue } from "valibot";

const LONGEST_QUOTE = 60;

/** The first thing wrong with an input, as a sentence that names the field. */
export function explain([issue]: readonly BaseIssue<unknown>[]): string {
  // The schemas' own messages are whole sentences; valibot's begin with "Invalid".
  if (!issue.message.startsWith("Invalid")) return issue.message;
  const path = getDotPath(issue)?.slice(0, LONGEST_QUOTE);
  if (!path) return "Send a JSON object.";
  if (issue.expected === "never") return `"${path}" is not known here. Leave it out.`;
  if (issue.received === "undefined") return `"${path}" is missing.`;
  return `"${path}" is not valid${issue.expected ? `: expected ${issue.expected}` : ""}.`;
}
