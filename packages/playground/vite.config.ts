import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The fonts are imported from CSS, which `build.license` does not follow. */
const fontLicenses: Plugin = {
  name: "font-licenses",
  generateBundle() {
    for (const font of ["inter", "jetbrains-mono"]) {
      const license = new URL(`node_modules/@fontsource-variable/${font}/LICENSE`, import.meta.url);
      this.emitFile({
        type: "asset",
        fileName: `licenses/${font}.txt`,
        source: readFileSync(license),
      });
    }
  },
};

export default defineConfig({
  root: `${import.meta.dirname}/src/page`,
  plugins: [fontLicenses],
  build: {
    outDir: "../../dist/page",
    emptyOutDir: true,
    // The page's content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses/scripts.md" },
  },
});
