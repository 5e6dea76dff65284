/** The client's layers. A folder imports only from rows below its own. */

/** Give a new feature the lowest row that will do. */
const FEATURES = [
  ["home"],
  ["progress"],
  ["leagues", "challenges", "history", "profiles", "lessons"],
  ["casual", "practice", "daily", "races", "climbs", "puzzles", "replay"],
  ["play"],
  ["coach", "analysis", "moderation"],
  ["dealing", "ghosts", "playback", "account"],
  ["results", "settings", "help", "offline", "inbox", "loading", "reminders", "ornaments"],
];

const LAYERS = [
  ["app"],
  ...FEATURES.map((row) => row.map((name) => `features/${name}`)),
  ["ways"],
  ["session"],
  ["table"],
  ["ui", "net"],
  ["words"],
  ["rules"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;

const downwards = LAYERS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: within([folder]) },
    to: { path: "^src/", pathNot: within([folder, ...LAYERS.slice(index + 1).flat()]) },
  })),
);

export default {
  forbidden: [
    ...downwards,
    { name: "table-knows-no-server", from: { path: "^src/table/" }, to: { path: "^src/net/" } },
    // The service worker has no layer, since it runs as a classic script and can import nothing.
    { name: "folder-has-no-layer", from: { pathNot: within(LAYERS.flat()) }, to: {} },
    {
      name: "unused-folder-has-no-layer",
      from: { orphan: true, path: "^src/", pathNot: within([...LAYERS.flat(), "worker"]) },
      to: {},
    },
    { name: "circle", from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    // An import of types alone counts too.
    tsPreCompilationDeps: true,
  },
};
