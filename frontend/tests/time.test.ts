import { expect, test, vi } from "vitest";

const HOUR_MS = 3_600_000;

test("the server's time goes on through sleep, and a clock set back takes none off", async () => {
  let [awake, device] = [0, 1e12];
  vi.spyOn(performance, "now").mockImplementation(() => awake);
  vi.spyOn(Date, "now").mockImplementation(() => device);
  const { serverNow } = await import("../src/net/api");
  const passed = (awakeMs, deviceMs) => {
    const before = serverNow();
    awake += awakeMs;
    device += deviceMs;
    return serverNow() - before;
  };
  expect(passed(500, 501)).toBe(500);
  expect(passed(500, HOUR_MS)).toBe(HOUR_MS);
  expect(passed(500, -2 * HOUR_MS)).toBe(500);
  expect(passed(0, HOUR_MS)).toBe(HOUR_MS);
});
