import { message } from "../wording/message.ts";

export const tooLarge = message("The file is over 1 MB, which is more than any record.");
export const empty = message("The file is empty.");
export const notText = message(
  "The file is not {encoding} text at line {line}, column {column}. Save it as UTF-8.",
);
export const cutShort = message(
  "The file is not valid JSON: it is cut short at line {line}, column {column}.",
);
export const wantsValue = message(
  "The file is not valid JSON: line {line}, column {column} should have a value, but has {found}.",
);
export const wantsName = message(
  "The file is not valid JSON: line {line}, column {column} should have a field's name in double quotes, but has {found}.",
);
export const wantsColon = message(
  "The file is not valid JSON: line {line}, column {column} should have a colon, but has {found}.",
);
export const wantsComma = message(
  "The file is not valid JSON: line {line}, column {column} should have a comma or a closing bracket, but has {found}.",
);
export const wantsEnd = message(
  "The file is not valid JSON: line {line}, column {column} should have the end of the file, but has {found}.",
);
export const brokenText = message(
  "The file is not valid JSON: line {line}, column {column} has text with a missing quote or a bad escape.",
);
export const openComment = message(
  "The file is not valid JSON: line {line}, column {column} begins a comment that never ends.",
);
export const notAnObject = message("The file is not a record, which is one object in braces.");
export const newerFormat = message(
  "The record is in format {format}, which is newer than this version reads. Update Longline.",
);
export const missing = message("In the record, {place} is missing.");
export const notNumber = message("In the record, {place} must be a number.");
export const notWhole = message("In the record, {place} must be a whole number.");
export const notQuoted = message("In the record, {place} must be text in double quotes.");
export const notFields = message("In the record, {place} must be an object in braces.");
export const notPair = message("In the record, {place} must be a pair: [seat, notation].");
export const notList = message("In the record, {place} must be a list.");
export const notFormat = message("In the record, {place} must be the number {format}.");
export const strayWord = message(
  "The file is not valid JSON: line {line}, column {column} has {found}, which JSON does not allow. Text and names go in double quotes.",
);
