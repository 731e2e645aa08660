import { defineConfig } from "vite";
import { fluentEmoji } from "./fluentEmoji";
import { licences } from "./licences";

export default defineConfig({
  // Relative addresses, so that the app works under any subpath.
  base: "./",
  plugins: [fluentEmoji(), licences()],
  build: {
    outDir: "../src/stube/server/static",
    emptyOutDir: true,
    // The content security policy allows no inlined fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rollupOptions: { input: ["index.html", "docs.html"] },
  },
});
