import { afterEach, expect, test, vi } from "vitest";
import { deviceZone } from "../src/net/zone";

const TODAY = "http://localhost/api/v1/daily/today/";

async function openPage(zone = deviceZone()) {
  const preloaded = { time: 5000, zone, answers: { "/api/v1/daily/today/": '{"started":3}' } };
  const clock = { now: 300 };
  vi.resetModules();
  vi.stubGlobal("document", { getElementById: () => ({ textContent: JSON.stringify(preloaded) }) });
  vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ responseStart: 200 } as never]);
  return { clock, ...(await import("../src/net/preloaded")) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a preloaded answer stands in for one request, and the page sets the clock", async () => {
  const { preloadedAnswer, serverAheadAtLoad } = await openPage();
  expect(preloadedAnswer(new Request(`${TODAY}?by=time`))).toBeUndefined();
  expect(await preloadedAnswer(new Request(TODAY))?.json()).toEqual({ started: 3 });
  expect(preloadedAnswer(new Request(TODAY))).toBeUndefined();
  expect(serverAheadAtLoad).toBe(4800);
});

test("it is not used after a write", async () => {
  const { preloadedAnswer } = await openPage();
  preloadedAnswer(new Request(`${TODAY}attempt/`, { method: "POST" }));
  expect(preloadedAnswer(new Request(TODAY))).toBeUndefined();
});

test("it is not used once it is old", async () => {
  const { preloadedAnswer, clock } = await openPage();
  clock.now += 60_000;
  expect(preloadedAnswer(new Request(TODAY))).toBeUndefined();
});

test("answers for another zone's date are not used", async () => {
  const { preloadedAnswer } = await openPage("Somewhere/Else");
  expect(preloadedAnswer(new Request(TODAY))).toBeUndefined();
});
