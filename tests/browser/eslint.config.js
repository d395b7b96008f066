// Its paths start from the top of the checkout, where `.ci/browser` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 130] } },
  { files: ["runtime/web/page/assets/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["runtime/web/page/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // These run in Node.js, and hand functions to the browser.
  { files: ["tests/browser/*.js", "benches/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
