import { afterEach, expect, test, vi } from "vitest";
import { keepScreenAwake } from "../src/features/races/watch/screenAwake";

afterEach(() => void vi.unstubAllGlobals());

/** A browser that, like WebKit, grants a lock only during a gesture. */
function fakeBrowser() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const locks: { released: boolean }[] = [];
  let isInGesture = false;
  const request = async () => {
    if (!isInGesture) throw new DOMException("No gesture.", "NotAllowedError");
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const tap = () => {
    isInGesture = true;
    for (const type of ["pointerup", "click"]) page.dispatchEvent(new Event(type));
    isInGesture = false;
  };
  const held = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return locks.filter((lock) => !lock.released);
  };
  return { tap, held };
}

test("a lock that was refused or lost is taken at the next tap, and only one is held", async () => {
  const { tap, held } = fakeBrowser();
  const stop = keepScreenAwake();
  expect(await held()).toHaveLength(0);
  tap();
  tap();
  expect(await held()).toHaveLength(1);
  for (const lock of await held()) lock.released = true;
  tap();
  expect(await held()).toHaveLength(1);
  stop();
  tap();
  expect(await held()).toHaveLength(0);
});

test("a lock that comes after the page was left is given back", async () => {
  const { tap, held } = fakeBrowser();
  const stop = keepScreenAwake();
  tap();
  stop();
  expect(await held()).toHaveLength(0);
});
