/** `import bodies from "./names.json?fluent-emoji"`: the pictures for that file's keys, no others. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const SUFFIX = "?fluent-emoji";

export function fluentEmoji(): Plugin {
  return {
    name: "fluent-emoji",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const { icons } = createRequire(import.meta.url)(
        "@iconify-json/fluent-emoji-flat/icons.json",
      );
      const names = Object.keys(JSON.parse(readFileSync(id.slice(0, -SUFFIX.length), "utf8")));
      const body = (name: string) =>
        icons[name]?.body ?? this.error(`No picture is named ${name}.`);
      return JSON.stringify(Object.fromEntries(names.map((name) => [name, body(name)])));
    },
  };
}
