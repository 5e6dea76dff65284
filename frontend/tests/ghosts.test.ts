import { expect, test, vi } from "vitest";
import type { Game } from "../src/net/types";

let medianMs = 90_000;

vi.mock("../src/net/api", () => ({
  api: { GET: () => {} },
  call: async () => ({ name: "The day's median", elapsed_ms: medianMs, home: [] }),
}));

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => stored.set(key, text),
});

function reload() {
  vi.resetModules();
  return import("../src/features/ghosts/ghostChoice");
}

test("the median that was raced gives the verdict, though the page is reloaded", async () => {
  const choice = { rival: "median" };
  const [today, tomorrow] = ["a", "b"].map((id) => ({ id, kind: "daily" })) as [Game, Game];
  const first = await reload();
  first.keepGhostChoice(today, choice);
  await first.fetchGhost(today, choice);
  medianMs = 200_000;
  const second = await reload();
  expect((await second.fetchGhost(today, choice)).elapsed_ms).toBe(90_000);
  second.keepGhostChoice(tomorrow, choice);
  expect((await second.fetchGhost(tomorrow, choice)).elapsed_ms).toBe(200_000);
});
