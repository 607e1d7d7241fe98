// Adds the workshop to a site that `scripts/site.sh` is building, and prints its libraries' notices.
//
//     node build.js SITE FILES

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { marked } from "marked";

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const HANDOUT_SECTIONS = ["The rules that are graded", "Your grade"];

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const libraries = near("../../node_modules");
const [site, out] = [process.argv[2], join(process.argv[3], "workshop")];

/** Its folder is named after its own content, so that a new Hedgerow keeps the Python that was fetched. */
function copyPython() {
  const files = PYODIDE.map((name) => ({ name, bytes: readFileSync(join(libraries, "pyodide", name)) }));
  const hash = createHash("sha256").update(Buffer.concat(files.map(({ bytes }) => bytes)));
  const folder = `python-${hash.digest("hex").slice(0, 12)}`;
  mkdirSync(join(site, folder));
  for (const { name, bytes } of files) writeFileSync(join(site, folder, name), bytes);
  return { folder, sizes: Object.fromEntries(files.map(({ name, bytes }) => [name, bytes.length])) };
}

function handout() {
  const sections = readFileSync(near("../../../docs/students.md"), "utf8").split(/^(?=## )/m);
  const wanted = HANDOUT_SECTIONS.map((title) => {
    const section = sections.find((text) => text.startsWith(`## ${title}`));
    if (!section) throw new Error(`docs/students.md lacks the section "${title}"`);
    return section;
  });
  return marked.parse(wanted.join(""));
}

/** @param {string} library */
function printNotice(library) {
  const { version, license } = JSON.parse(readFileSync(join(libraries, library, "package.json"), "utf8"));
  const text = join(libraries, library, "LICENSE");
  console.log(
    `\n===== ${library} ${version}: ${license}\n\n${existsSync(text) ? readFileSync(text, "utf8") : ""}`,
  );
}

const program = join(out, "program.js");
const { metafile } = await build({
  entryPoints: [near("bundle.js"), near("runner.js")],
  outdir: out,
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
  loader: { ".py": "text" },
  define: { BUILT: JSON.stringify({ handout: handout(), python: copyPython() }) },
  plugins: [
    {
      name: "program",
      setup: (at) => at.onResolve({ filter: /^\.\/program\.js$/ }, () => ({ path: program })),
    },
  ],
});
rmSync(program);
copyFileSync(near("frame.html"), join(out, "frame.html"));

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
for (const library of [...new Set(bundled), "pyodide"]) printNotice(library);
console.log(`Its files are unchanged. Its source and its licence are at https://github.com/pyodide/pyodide.
It holds CPython, under the Python Software Foundation's licence: https://docs.python.org/3/license.html`);
