import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { catalogues } from "./scripts/catalogues.js";

const BASE = "/static/client/";

/** The server sends these siblings in place of a file, and so never compresses anything itself. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css|svg)$/.test(each))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    }
  },
};

/** Chromium then compiles a script on another thread as it arrives, and not while a player waits. */
const compileAhead: Plugin = {
  name: "compile-ahead",
  generateBundle: {
    order: "post", // The hint counts only on the first line.
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [catalogues(BASE), compileAhead, precompress],
  base: BASE,
  build: {
    outDir: "../snowberry/pages/static/client",
    emptyOutDir: true,
    manifest: "manifest.json",
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: {
      input: [
        "src/app/main.tsx",
        "src/app/cabin.ts",
        "src/app/entry.ts",
        "src/app/health.ts",
        "src/app/host.css",
        "src/app/invitations.ts",
        "src/app/signOut.ts",
        "src/worker/worker.ts",
      ],
    },
  },
  test: {
    // The differential test is run from Python, which plays the engine's side.
    include: [mode === "differential" ? "tests/differential.ts" : "tests/**/*.test.ts"],
    setupFiles: ["tests/british.ts"],
    // Some search a lesson's whole tree. The limit only keeps a failure from hanging.
    testTimeout: 60_000,
  },
}));
