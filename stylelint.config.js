// Only an iPad needs the first three, and only a desktop the fourth. Without the last, lines just wrap as usual.
const HARMLESS = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "text-size-adjust",
  "resize",
  "text-wrap",
].map((property) => `properties.${property}`);

/** A word, or a function with one more inside it. */
const VALUE = String.raw`[^\s()]+(\(([^()]|\([^()]*\))*\))?`;
const FOUR_VALUES = new RegExp(String.raw`^(${VALUE}\s+){3}${VALUE}$`);

/** @type {import("stylelint").Config} */
export default {
  extends: "stylelint-config-standard",
  plugins: ["stylelint-browser-compat", "./scripts/own-classes.js"],
  rules: {
    "rendez-vous/own-classes": true,
    "no-descending-specificity": null,
    "media-feature-range-notation": "prefix",
    // Safari has no other form of these.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["user-select", "text-size-adjust"] }],
    "plugin/browser-compat": [
      true,
      {
        browserslist: ["safari 16.4", "ios_saf 16.4"],
        allow: { features: HARMLESS, partialImplementation: true, prefix: true },
      },
    ],
    // WebKit does not apply it again when the text changes.
    "selector-disallowed-list": [/:has\(.*:empty/],
    // A language may run from right to left, so sides are named as start and end.
    "property-disallowed-list": [/(^|-)(left|right)(-|$)/],
    "declaration-property-value-disallowed-list": {
      "/^(margin|padding|inset|border-radius)$/": [FOUR_VALUES],
      "/^(text-align|float|clear)$/": [/left|right/],
      // A colour or a style in the shorthand needs Safari 26.2, which the data above calls partial support.
      "text-decoration": [/\s/],
    },
  },
};
