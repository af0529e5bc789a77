import { readFileSync } from "node:fs";
import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { messages } from "./build/messages.ts";
import { preloadStart } from "./build/preloadStart.ts";

const SERVER = "http://127.0.0.1:8080";
export const OLDEST_BROWSERS = ["ios15.6", "safari15.6", "chrome120", "firefox121"];
const PARSER = /node_modules\/(@lingui\/message-utils|@messageformat|moo)\//;
const SWAGGER_FILES = [
  "swagger-ui-bundle.js",
  "swagger-ui-bundle.js.LICENSE.txt",
  "swagger-ui.css",
  "LICENSE",
  "NOTICE",
];

/** Puts Swagger UI beside public/api-docs, so that the API docs load with no internet. */
function swaggerUi(): Plugin {
  return {
    name: "swagger-ui",
    generateBundle() {
      for (const name of SWAGGER_FILES) {
        const file = new URL(`node_modules/swagger-ui-dist/${name}`, import.meta.url);
        this.emitFile({ type: "asset", fileName: `api-docs/${name}`, source: readFileSync(file) });
      }
    },
  };
}

export default defineConfig({
  plugins: [messages(), react(), lingui({ failOnCompileError: true }), preloadStart(), swaggerUi()],
  build: {
    outDir: "../src/wordtrail/web/static",
    emptyOutDir: true,
    // This rewrites only syntax. tests/browsers checks for the features that these lack.
    target: OLDEST_BROWSERS,
    // The content security policy allows files from this server, not data: URLs.
    assetsInlineLimit: 0,
    // Lingui imports its parser even where every message is compiled, as here.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !PARSER.test(id) } },
    license: { fileName: "licenses.md" },
  },
  test: { setupFiles: "tests/english.mjs" },
  server: {
    proxy: { "/api/": { target: SERVER }, "/ws": { target: SERVER, ws: true } },
  },
});
