// Turns each style sheet into code that adds it to the page, so a screen's styles load with the screen.
import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const DEFINITION = /@custom-media (--[\w-]+) (.+);/g;
const MIXIN = /@mixin (--[\w-]+)(?:\((--[\w-]+)\))? \{([^}]+)\}/g;

/** Puts the breakpoints of `tokens` in place of their names, since browsers take no variable in a query. */
export function withBreakpoints(css, tokens) {
  const breakpoints = new Map([...tokens.matchAll(DEFINITION)].map(([, name, condition]) => [name, condition]));
  const expand = (_, name) => {
    if (!breakpoints.has(name)) throw new Error(`src/ui/tokens.css has no breakpoint ${name}.`);
    return breakpoints.get(name);
  };
  return css
    .replace(DEFINITION, "")
    .replace(/@(media|container) [^{]+/g, (query) => query.replace(/\((--[\w-]+)\)/g, expand));
}

/** Writes out each `@apply` as the declarations of its mixin in `definitions`, since browsers have no mixins yet. */
export function withMixins(css, definitions) {
  const mixins = new Map([...definitions.matchAll(MIXIN)].map(([, name, ...mixin]) => [name, mixin]));
  return css.replace(/@apply (--[\w-]+)(?:\(([^;]+)\))?;/g, (_, name, value) => {
    if (!mixins.has(name)) throw new Error(`src/ui/mixins.css has no mixin ${name}.`);
    const [parameter, body] = mixins.get(name);
    if (!parameter !== !value) throw new Error(`The mixin ${name} takes ${parameter ? "one" : "no"} value.`);
    return withMixins(parameter ? body.replaceAll(`var(${parameter})`, value) : body, definitions);
  });
}

/** Loads `.css` files, for some browsers. */
export const stylesPlugin = (target) => ({
  name: "styles",
  setup(site) {
    const tokens = readFileSync("src/ui/tokens.css", "utf8");
    const mixins = readFileSync("src/ui/mixins.css", "utf8");
    site.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = withBreakpoints(withMixins(readFileSync(path, "utf8"), mixins), tokens);
      const { code } = await transform(css, { loader: "css", minify: true, target, sourcefile: path });
      return { contents: `document.head.appendChild(document.createElement("style")).append(${JSON.stringify(code)})` };
    });
  },
});
