import { beforeEach, expect, test, vi } from "vitest";

/** A browser's store, whose items are its own keys. */
function webStorage() {
  const state = { isFull: false };
  const items = Object.create({
    state,
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (state.isFull) throw new DOMException("", "QuotaExceededError");
      items[key] = text;
    },
  });
  return items;
}

async function loadPage() {
  vi.resetModules();
  return {
    ...(await import("../src/ui/storage")),
    ...(await import("../src/session/safekeeping")),
  };
}

const KEY = "queue:guest:g1";
let local: ReturnType<typeof webStorage>;

beforeEach(() => {
  local = webStorage();
  vi.stubGlobal("localStorage", local);
  vi.stubGlobal("sessionStorage", webStorage());
});

test("a refused write outlives a reload, is known to be at risk, and is stored once it can be", async () => {
  (await loadPage()).store(KEY, "a move");
  local.state.isFull = true;
  (await loadPage()).store(KEY, "a win");

  const page = await loadPage();
  expect([page.load(KEY), page.isOnlyInThisTab.value]).toEqual(["a win", true]);
  local.state.isFull = false;
  page.storeRefused();
  expect([local[KEY], page.isOnlyInThisTab.value]).toEqual(['"a win"', false]);
});

test("another tab's later write wins over a refused one", async () => {
  const page = await loadPage();
  local.state.isFull = true;
  page.store("player", "Ann");
  local.player = '"Ben"';
  expect([page.load("player"), page.isOnlyInThisTab.value]).toEqual(["Ben", false]);
});

test("with all storage blocked, a page keeps its own writes", async () => {
  for (const name of ["localStorage", "sessionStorage"]) vi.stubGlobal(name, undefined);
  const { browserStorage: storage, isOnlyInThisTab } = await loadPage();
  storage.store(KEY, "a win");
  expect([storage.keys("queue:"), storage.load(KEY)]).toEqual([[KEY], "a win"]);
  storage.store(KEY, null);
  expect([storage.keys(""), isOnlyInThisTab.value]).toEqual([[], false]);
});

test("lasting storage is asked for at a first win, and again only while moves wait", async () => {
  const persist = vi.fn(async () => false);
  vi.stubGlobal("navigator", { storage: { persist } });
  const asked = [];
  for (const areMovesWaiting of [false, false, true]) {
    const page = await loadPage();
    page.askToPersist(areMovesWaiting);
    page.askToPersist(areMovesWaiting);
    asked.push(persist.mock.calls.length);
  }
  expect(asked).toEqual([1, 1, 2]);
});
