// Writes the bundles that the binary embeds. They are committed, so that
// `go install` needs no Node, and the same sources always give the same bytes.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

// Paths are relative to this folder.
const bundles = [
  { entry: "src/page/main.ts", outfile: "../static/page.js" },
  { entry: "src/audit.ts", outfile: "../../audit/report.js" },
];

for (const { entry, outfile } of bundles) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    target: ["chrome123", "firefox120", "safari17.5"],
    loader: { ".svg": "dataurl" },
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await writeFile(path, path.endsWith(".js") ? text + (await notices(Object.keys(metafile.inputs))) : text);
  }
}

// Returns the licences of the packages in a bundle, which must travel with it.
async function notices(inputs) {
  const holders = new Map();
  const folders = inputs.flatMap((input) => input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  for (const folder of new Set(folders.sort())) {
    const licence = await readFile(new URL(`${folder}/LICENSE`, import.meta.url), "utf8");
    holders.set(licence, [...(holders.get(licence) ?? []), folder.replace("node_modules/", "")]);
  }
  return [...holders].map(([licence, names]) => `/*! ${names.join(", ")}\n\n${licence.trim()}\n*/\n`).join("");
}
