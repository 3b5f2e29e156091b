import js from "@eslint/js";
import globals from "globals";

const go = { Go: "readonly" }; // from Go's wasm_exec.js

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["wasm/*.js"], ignores: ["wasm/*worker.js"], languageOptions: { globals: { ...globals.browser, ...go } } },
  { files: ["wasm/worker.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, ...go } } },
  { files: ["wasm/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
