import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const SITE = resolve(".venv/share/gta/site");
const RUNTIME = "build/runtime";
const FREEPORT = "build/freeport";
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // network.json names the relays after the build, so they cannot be listed here. The policy does not cover WebRTC.
  "connect-src 'self' wss: ws://127.0.0.1:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const read = (path: string) => readFileSync(path, "utf8");
const { licences, ...packages } = JSON.parse(read(`${RUNTIME}/index.json`));
const runtime = { ...packages, freeport: JSON.parse(read(`${FREEPORT}/index.json`)) };

/** Tells the workers where Pyodide and the wheels are. */
const runtimeIndex = (): Plugin => ({
  name: "runtime-index",
  resolveId: (id) => (id === "virtual:runtime" ? "\0runtime" : undefined),
  load: (id) => (id === "\0runtime" ? `export default ${JSON.stringify(runtime)}` : undefined),
});

/** Compiles the PO files into one file for each language, and tells the page where those are. */
function catalogues(): Plugin {
  const compiled = execFileSync(".venv/bin/python", ["-m", "gta.i18n", "--compile"], { encoding: "utf8" });
  const files = Object.entries<{ tag: string }>(JSON.parse(compiled)).map(([language, translations]) => {
    const [{ tag }, source] = [translations, JSON.stringify(translations)];
    const digest = createHash("sha256").update(source).digest("hex").slice(0, 12);
    return { language, tag, path: `languages/${tag}-${digest}.json`, source };
  });
  const index = `export default ${JSON.stringify(files, ["language", "tag", "path"])}`;
  return {
    name: "catalogues",
    resolveId: (id) => (id === "virtual:catalogues" ? "\0catalogues" : undefined),
    load: (id) => (id === "\0catalogues" ? index : undefined),
    generateBundle() {
      for (const { path, source } of files) this.emitFile({ type: "asset", fileName: path, source });
    },
  };
}

/** The folders of the npm packages that the page may hold. site/licences.txt speaks for Pyodide. */
function bundledPackages(): string[] {
  const locked = Object.entries<{ dev?: boolean }>(JSON.parse(read("package-lock.json")).packages);
  const folders = locked.filter(([folder, { dev }]) => folder && !dev).map(([folder]) => folder);
  return [...folders.filter((folder) => !/\/(pyodide$|@types\/)/.test(folder)), "node_modules/workbox-core"];
}

function notices(): string {
  const bundled = bundledPackages().map((folder) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const { name, license } = JSON.parse(read(`${folder}/package.json`));
    return [name, file ? read(`${folder}/${file}`) : `Licence: ${license}`];
  });
  const parts = [...Object.entries(licences), ...bundled].map(([name, text]) => `${name}\n${"=".repeat(80)}\n${text}`);
  return [read("site/licences.txt"), ...parts].join("\n\n");
}

/** The policy is a tag, since a static host may send no headers of ours. */
const hosting = (): Plugin => ({
  name: "hosting",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
  generateBundle() {
    // The byte order mark names the encoding where the host does not.
    this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${notices()}` });
  },
  writeBundle() {
    for (const made of [RUNTIME, FREEPORT]) cpSync(`${made}/runtime`, `${SITE}/runtime`, { recursive: true });
  },
});

/** Its text goes into the service worker, so it can use nothing else from this file. */
async function unpackedWasm({ url }: { url: URL }): Promise<Response> {
  const cache = await caches.open(`gta-1997-unpacked ${new URL(".", url)}`);
  const packOf = (wasm: string) => caches.match(wasm.replace(/\.wasm$/, ""));
  const kept = await cache.match(url);
  if (!kept) {
    const pack = await packOf(url.href);
    if (!pack?.body) return Response.error();
    for (const earlier of await cache.keys()) if (!(await packOf(earlier.url))) await cache.delete(earlier);
    const wasm = pack.body.pipeThrough(new DecompressionStream("gzip"));
    await cache.put(url, new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }
  return kept ?? (await cache.match(url)) ?? Response.error();
}

export default defineConfig({
  root: "site",
  base: "./",
  resolve: { alias: { "/web": resolve("web") } },
  build: {
    outDir: SITE,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ["site/index.html", "site/lab.html"] },
  },
  worker: { format: "es", plugins: () => [runtimeIndex()] },
  plugins: [
    runtimeIndex(),
    catalogues(),
    hosting(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*"],
        // A host edits the first after the build. The page keeps the languages that it has used.
        globIgnores: ["network.json", "languages/*"],
        maximumFileSizeToCacheInBytes: 64 << 20,
        dontCacheBustURLsMatching: /^(assets|runtime)\//,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // See `keptWasm` in web/python/packs.ts.
        runtimeCaching: [{ urlPattern: /\.pack\.wasm$/, handler: unpackedWasm }],
      },
    }),
  ],
});
