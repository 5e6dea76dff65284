import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "/static/client/",
  build: {
    outDir: "../snowberry/pages/static/client",
    emptyOutDir: true,
    manifest: "manifest.json",
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: { input: ["src/main.tsx", "src/accounts.ts"] },
  },
  test: { include: ["tests/**/*.test.{ts,tsx}"] },
});
