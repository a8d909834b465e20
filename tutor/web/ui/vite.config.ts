import { defineConfig } from "vite";

// One script and one style sheet, under fixed names: the chat's view is those two in a single document.
export default defineConfig({
  base: "./",
  build: {
    outDir: "../static",
    emptyOutDir: true,
    target: ["chrome123", "firefox128", "safari17.5"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    license: { fileName: "licenses.md" },
    modulePreload: false,
    rolldownOptions: {
      input: { page: "src/main.tsx", fonts: "src/styles/fonts.css" },
      output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
    },
  },
});
