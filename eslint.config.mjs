import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig([
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { ignores: ["runner/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["runner/**/*.mjs"], languageOptions: { globals: globals.browser } },
]);
