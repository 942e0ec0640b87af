import js from "@eslint/js";
import globals from "globals";

const fromBuild = { BUILD: "readonly", FILES: "readonly", START: "readonly", wasm_bindgen: "readonly" };

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "prefer-const": "error",
    },
  },
  {
    // Tests and benchmarks run in Node.js, and send functions to the page.
    ignores: ["src/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["src/shell/{common,page}/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...fromBuild } },
  },
  {
    files: ["src/shell/page/problems.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
  },
  {
    files: ["src/shell/workers/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.serviceworker, ...globals.worker, ...fromBuild } },
  },
];
