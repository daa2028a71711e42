import js from "@eslint/js";
import globals from "globals";

/** What the window takes from the scripts in src/preview/html, which its page loads first. */
const viewer = ["byId", "camera", "chart", "fillPanel", "html", "map", "nameOf", "pin", "retold", "search", "show", "surface", "svg", "visit"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(viewer.map((name) => [name, "readonly"])) } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names and scripts come from anybody's files, so text must never be read as markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
