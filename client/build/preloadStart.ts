import type { Plugin } from "vite";

/** main.ts runs the app only once it has the language. This has the app download meanwhile. */
export function preloadStart(): Plugin {
  return {
    name: "preload-start",
    transformIndexHtml(_, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const needed = new Set(chunks.filter((it) => it.moduleIds.some(isStart)));
      for (const chunk of needed)
        for (const other of chunks) if (chunk.imports.includes(other.fileName)) needed.add(other);
      // A chunk's styles must follow those of the chunks that it imports.
      return [...needed]
        .reverse()
        .flatMap((chunk) => [
          link("modulepreload", chunk.fileName),
          ...[...(chunk.viteMetadata?.importedCss ?? [])].map((file) => link("stylesheet", file)),
        ]);
    },
  };
}

function isStart(id: string): boolean {
  return id.endsWith("/src/app/start.tsx");
}

function link(rel: string, file: string) {
  return {
    tag: "link",
    attrs: { rel, crossorigin: true, href: `/${file}` },
    injectTo: "head" as const,
  };
}
