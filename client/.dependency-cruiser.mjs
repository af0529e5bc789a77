/** The folders of src/, lowest first. Each imports only itself and those listed before it. */
const LAYERS = [
  "locales",
  "lib",
  "api",
  "board",
  "ui",
  "player",
  "settings",
  "game",
  "room",
  "entry",
  "results",
  "features",
  "modes",
  "pages",
  "app",
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

const layerRules = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-only-lower-layers`,
  from: { path: inFolders([layer]) },
  to: { path: "^src/", pathNot: inFolders(LAYERS.slice(0, index + 1)) },
}));

const rules = [
  ...layerRules,
  {
    name: "every-file-is-in-a-layer",
    module: {
      path: "^src/",
      pathNot: [inFolders(LAYERS), "^src/main\\.ts$"],
      // The rule needs a condition, and every file meets this one.
      numberOfDependentsLessThan: 100,
    },
    from: {},
  },
  {
    name: "pages-and-modes-are-independent",
    comment: "Move what two pages or two modes share into features/ or a lower layer.",
    from: { path: "^src/(pages|modes)/([^/]+)/" },
    to: { path: "^src/$1/", pathNot: "^src/$1/$2/" },
  },
  { name: "no-cycle-of-files", from: {}, to: { circular: true } },
  {
    name: "no-cycle-of-features",
    scope: "folder",
    from: { path: "^src/features/" },
    to: { circular: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    includeOnly: "^src/",
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
