import { afterEach, expect, test, vi } from "vitest";

const TODAY = "http://localhost/api/v1/daily/today/";

async function openPage() {
  const carried = { time: 5000, answers: { "/api/v1/daily/today/": '{"started":3}' } };
  const clock = { now: 300 };
  vi.resetModules();
  vi.stubGlobal("document", { getElementById: () => ({ textContent: JSON.stringify(carried) }) });
  vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ responseStart: 200 } as never]);
  return { clock, ...(await import("../src/net/carried")) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a carried answer stands in for one request, and the page sets the clock", async () => {
  const { carriedAnswer, carriedLead } = await openPage();
  expect(carriedAnswer(new Request(`${TODAY}?by=time`))).toBeUndefined();
  expect(await carriedAnswer(new Request(TODAY))?.json()).toEqual({ started: 3 });
  expect(carriedAnswer(new Request(TODAY))).toBeUndefined();
  expect(carriedLead).toBe(4800);
});

test("it is not used after a write", async () => {
  const { carriedAnswer } = await openPage();
  carriedAnswer(new Request(`${TODAY}attempt/`, { method: "POST" }));
  expect(carriedAnswer(new Request(TODAY))).toBeUndefined();
});

test("it is not used once it is old", async () => {
  const { carriedAnswer, clock } = await openPage();
  clock.now += 60_000;
  expect(carriedAnswer(new Request(TODAY))).toBeUndefined();
});
