import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };

// Vite lists the licences of scripts only.
const fontLicenses: Plugin = {
  name: "font-licenses",
  generateBundle() {
    const fonts = Object.keys(manifest.dependencies).filter((name) => name.startsWith("@fontsource"));
    const source = fonts
      .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`)
      .join("\n\n");
    this.emitFile({ type: "asset", fileName: "font-licenses.txt", source });
  },
};

// One script and one style sheet, under fixed names: the chat's view is those two in a single document.
export default defineConfig({
  base: "./",
  plugins: [fontLicenses],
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
