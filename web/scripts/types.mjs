// Writes each folder's schema.d.ts from the JSON that `python -m stube.server.shapes` prints.
import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

// Titles would each become a type alias of their own; bounds on arrays would become tuples.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const options = { additionalProperties: false, ignoreMinAndMaxItems: true, format: false };

for (const [folder, shapes] of Object.entries(await json(process.stdin))) {
  const $defs = JSON.parse(JSON.stringify(shapes, untitled));
  const properties = Object.fromEntries(
    Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]),
  );
  const types = await compile({ type: "object", properties, $defs }, "Shapes", options);
  const target = new URL(`../src/${folder}/`, import.meta.url);
  mkdirSync(target, { recursive: true });
  writeFileSync(new URL("schema.d.ts", target), types);
}
