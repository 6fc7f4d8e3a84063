import { message } from "../../../shared/wording/message.ts";

export const modelTranslated = message(
  "Every language but English is model-translated, and may have mistakes. To correct one or add a language, see {guide} in Longline's source.",
);
export const needsStorage = message(
  "This browser stores nothing for Longline, so it follows the browser's own language.",
);
