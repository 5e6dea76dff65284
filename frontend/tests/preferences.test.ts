import { expect, test, vi } from "vitest";

test("release 1.0's settings carry on, and tabs keep each other's changes", async () => {
  const items = new Map([["preferences", '{"singleTap":true,"timer":false,"level":"hard"}']]);
  const listeners = [];
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
  vi.stubGlobal("addEventListener", (type, hear) => type === "storage" && listeners.push(hear));
  const first = await import("../src/ui/preferences");
  vi.resetModules();
  const second = await import("../src/ui/preferences");

  first.prefer({ sound: true });
  second.prefer({ fourColours: true });
  listeners[0]({ key: "preferences" });
  const all = { singleTap: true, timer: false, level: "hard", sound: true, fourColours: true };
  expect(first.preferences.value).toMatchObject(all);
  expect(second.preferences.value).toMatchObject(all);
});
