// Writes the bundles that the binary embeds. They are committed, so that
// `go install` needs no Node, and the same sources always give the same bytes.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

// Paths are relative to this folder.
const bundles = [
];

for (const { entry, outfile } of bundles) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await writeFile(path, text + (await notices(Object.keys(metafile.inputs))));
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
