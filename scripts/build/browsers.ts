/** The oldest browsers supported, by their names in MDN's data. `web/public/too-old.js` tells any older one, in old syntax, by features that these were the first to have. */
export const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 121 };

export const TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);
