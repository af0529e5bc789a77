import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { lackingInBundle, lackingInSource } from "./scripts.mjs";
import { lackingInStyles } from "./styles.mjs";

vi.setConfig({ testTimeout: 120_000 });

/** What the client uses although a supported browser lacks it, and why that does no harm. */
const HARMLESS = {
  "used only after asking whether it is there": [
    ".exitFullscreen()",
    ".requestFullscreen()",
    "Document.exitFullscreen",
    "Document.fullscreenEnabled",
    "Element.requestFullscreen",
    "Navigator.share",
    "Navigator.vibrate",
    "Navigator.wakeLock",
    "WakeLock.request",
    "WakeLockSentinel.release",
  ],
  "React asks first, or calls it only for a feature that we do not use": [
    ".startViewTransition()",
    "Navigator.connection",
  ],
  "only for touch screens, which have it": [
    "-webkit-tap-highlight-color",
    "<input autocapitalize>",
    "<input autocorrect>",
    "<textarea autocapitalize>",
    "TouchEvent.touches",
    "TouchList.length",
  ],
  "without it, a dead key's accent is refused until its letter comes": ["InputEvent.isComposing"],
  "only for a mouse": ["cursor: default", "cursor: pointer", "resize", "scrollbar-width"],
  "another font follows it": ["font-family: ui-monospace", "font-family: ui-rounded"],
  "a nicety, without which the page still works": [
    "<details name>",
    "<input autofocus>",
    "@page",
    "overscroll-behavior",
    "print-color-adjust: exact",
    "text-wrap",
  ],
};

const config = ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys);

test("the client needs nothing that the oldest supported browsers lack", async () => {
  // Vitest's own setting would build React for development.
  vi.stubEnv("NODE_ENV", "production");
  const { output } = await build({ logLevel: "silent", build: { write: false } });
  const built = (ending) =>
    output.filter(({ fileName }) => fileName.startsWith("assets/") && fileName.endsWith(ending));
  const sources = config.fileNames.filter((name) => !name.includes(".test"));
  const lacking = new Set([
    ...built(".css").flatMap(({ source }) => lackingInStyles(String(source))),
    ...built(".js").flatMap(({ code }) => lackingInBundle(code)),
    ...lackingInSource(ts.createProgram(sources, config.options)),
  ]);
  expect([...lacking].sort()).toEqual(Object.values(HARMLESS).flat().sort());
});

test.each([
  ["a { container-type: size }", "container-type"],
  ["a { width: calc(2cqw + 1px) }", "container units"],
  ["@container (width > 1px) { a { top: 0 } }", "@container"],
  ["a { --x: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { color: light-dark(red, blue) }", "light-dark()"],
  ["a { background: linear-gradient(in oklab, red, blue) }", "gradient colour space"],
  ["a { color: rgb(from red r g b) }", "relative colour"],
  ["a { grid-template-columns: subgrid }", "grid-template-columns: subgrid"],
  ["a { justify-content: safe center }", "justify-content: safe"],
  ["a { height: 1lh }", "lh"],
  ["a { user-select: none }", "user-select"],
  ["a { b { top: 0 } }", "nesting"],
  ["a:user-invalid { top: 0 }", ":user-invalid"],
  ["@media (width < 1px) { a { top: 0 } }", "media range"],
])("the check of styles catches %s", (css, name) => {
  expect(lackingInStyles(css)).toEqual([name]);
});

test.each([
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["a.toSorted()", ".toSorted()"],
  ["a.showPopover()", ".showPopover()"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["new CompressionStream(a)", "CompressionStream"],
  ["RegExp(`(?<!a)b`)", "lookbehind"],
  ["a.color = 'color-mix(in srgb, red, blue)'", "color-mix()"],
])("the check of built scripts catches %s", (code, name) => {
  expect(lackingInBundle(code)).toContain(name);
});

test("the check of our source catches what only types can tell", () => {
  const folder = mkdtempSync(join(tmpdir(), "wordtrail-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "sample.tsx");
  writeFileSync(file, "new URLSearchParams().size; new Set().size; [1].with(0, 2); <p popover />;");
  const lacking = lackingInSource(ts.createProgram([file], { ...config.options, types: [] }));
  expect(lacking).toEqual(["URLSearchParams.size", "Array.with", "<p popover>"]);
});
