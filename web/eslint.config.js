import js from "@eslint/js";

// TypeScript knows each file's globals, and so finds undefined names.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
