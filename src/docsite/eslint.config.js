import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", ".venv/", "site/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, lunr: "readonly", Plotly: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
