import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** The house, lowest floor first. Each floor imports only from those before it. */
const FLOORS = ["content", "components", "systems", "minigames", "src"];

/** Code that must give the same result in the browser, the tests, the simulator and the server. */
const HEADLESS = {
  content: ["content/**"],
  components: ["components/**"],
  systems: ["systems/*.ts", "systems/rules/**"],
  minigames: ["minigames/**/rules.ts", "minigames/**/rules/**"],
  src: ["src/library.ts", "src/games/*/rules.ts", "src/games/*/rules/**"],
};

const upstairs = (floor) =>
  FLOORS.slice(FLOORS.indexOf(floor) + 1).map((above) => ({
    regex: `^(\\.\\./)+${above}/`,
    message: `${floor}/ may not import from ${above}/: have src/ pass it down.`,
  }));

const IMPURE = {
  regex:
    "^(pixi\\.js|@pixi/|preact|@preact/|localforage|@tweenjs/|node:)|/(view|render|ui|platform)(/|$)|(systems|^\\.\\.?)/board/",
  message: "Rules are headless: they reach no view, sound, storage or platform.",
};

const HOST_GLOBALS = [...Object.keys({ ...globals.browser, ...globals.node }), "Date", "globalThis"]
  .filter((name) => name !== "structuredClone")
  .map((name) => ({ name, message: "Rules are headless: no DOM, clock or host." }));

/** `no-restricted-imports` does not look at `import()`, so the same patterns are held there by syntax. */
const forbid = (patterns) => ({
  "no-restricted-imports": ["error", { patterns }],
  "no-restricted-syntax": [
    "error",
    ...patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002F")}/]`,
      message,
    })),
  ],
});

export default [
  { ignores: ["dist", "release", ".cache", "screenshots", "docs/reference"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["**/*.mjs", "test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: FLOORS.map((floor) => `${floor}/**/*.{ts,tsx}`),
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["src/**"],
    ignores: ["src/platform/router.ts"],
    rules: { "no-restricted-globals": ["error", { name: "history", message: "Go through src/platform/router.ts." }] },
  },
  ...FLOORS.slice(0, -1).map((floor) => ({ files: [`${floor}/**`], rules: forbid(upstairs(floor)) })),
  ...FLOORS.map((floor) => ({
    files: HEADLESS[floor],
    rules: {
      ...forbid([...upstairs(floor), IMPURE]),
      "no-restricted-globals": ["error", ...HOST_GLOBALS],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Draw from the world's seeded random state." },
      ],
    },
  })),
];
