import "./page";
import { expect, test, vi } from "vitest";
import { timeOf, verdictOf } from "../src/features/ghosts/verdict";
import type { Game } from "../src/net/types";

let medianMs = 90_000;

vi.mock("../src/net/api", async (original) => ({
  ...(await original<object>()),
  api: { GET: () => {} },
  call: async () => ({ name: "The day's median", elapsed_ms: medianMs, home: [] }),
}));

vi.mock("../src/net/challenges", () => ({
  fetchChallenge: async () => ({ ghost: { elapsed_ms: 60_000 }, sender: { assisted: true } }),
}));

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => stored.set(key, text),
});

async function reload() {
  vi.resetModules();
  const { registerWay } = await import("../src/ways/registry");
  registerWay((await import("../src/features/daily/way")).daily);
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

test("a challenge's verdict says that its sender had help", async () => {
  const ghost = await (await reload()).fetchGhost({} as Game, { challenge: "any" });
  expect(verdictOf({ elapsed_ms: 90_000 }, ghost)).toBe("The ghost was ahead by 0:30, with help.");
  expect(timeOf(ghost)).toBe("1:00 with help");
});
