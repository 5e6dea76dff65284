import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { daySource } from "../src/features/daily/day";
import { offline, Problem, serverNow } from "../src/net/api";
import { Live, type Source } from "../src/net/live";
import type { Daily } from "../src/net/types";

interface Count {
  type: "count";
  count: number;
}

class FakeSocket {
  static readonly OPEN = 1;
  static open: FakeSocket[] = [];
  static areStopped = false;
  isCutOff = false;
  readonly readyState = FakeSocket.areStopped ? 0 : FakeSocket.OPEN;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  constructor() {
    FakeSocket.open.push(this);
  }

  send(text: string) {
    const isAnswered = JSON.parse(text).type === "ping" && !this.isCutOff;
    if (isAnswered) this.onmessage?.({ data: JSON.stringify({ type: "pong" }) });
  }

  close() {
    FakeSocket.open = FakeSocket.open.filter((each) => each !== this);
  }
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const push = (count: number) =>
  FakeSocket.open[0]?.onmessage?.({ data: JSON.stringify({ type: "count", count }) });
const drop = (code: number) => FakeSocket.open[0]?.onclose?.({ code });

function setHidden(hidden: boolean) {
  Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

let browser: EventTarget;

/** A page that shows a number, which the server has as 1. */
async function open(more: Partial<Source<number, Count>> = {}) {
  const read = vi.fn(async () => 1);
  const live = new Live<number, Count>({
    read,
    socket: { type: "count", path: () => "count/", apply: (_, frame) => frame.count },
    ...more,
  });
  live.start();
  await pass(1);
  return { live, read, shown: () => live.state.value.data };
}

beforeEach(() => {
  vi.useFakeTimers();
  browser = new EventTarget();
  FakeSocket.open = [];
  FakeSocket.areStopped = false;
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", browser.addEventListener.bind(browser));
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

test("a frame is shown without a read, and outlasts an answer that set out before it", async () => {
  const { live, read, shown } = await open();
  push(2);
  await pass(600_000);
  expect([shown(), read.mock.calls.length]).toEqual([2, 1]);
  live.reload();
  push(3);
  await pass();
  expect(shown()).toBe(3);
});

test.each([
  ["the network returns", () => browser.dispatchEvent(new Event("online"))],
  ["the device has slept", () => vi.setSystemTime(Date.now() + 3_600_000)],
])("a page reads again, on a new socket, when %s", async (_, event) => {
  const { read, shown } = await open();
  const [first] = FakeSocket.open;
  read.mockResolvedValue(2);
  event();
  await pass(6000);
  expect(shown()).toBe(2);
  expect(FakeSocket.open.map((each) => each === first)).toEqual([false]);
});

test("a hidden page costs nothing, and catches up when it is shown", async () => {
  const { read, shown } = await open({ expiresInMs: () => 1000 });
  read.mockResolvedValue(2);
  setHidden(true);
  await pass(600_000);
  expect([shown(), FakeSocket.open.length]).toEqual([1, 0]);
  setHidden(false);
  await pass(1);
  expect([shown(), FakeSocket.open.length]).toEqual([2, 1]);
});

test("a gap in the socket is followed by a read", async () => {
  const { read } = await open();
  drop(1006);
  await pass(1000);
  push(1);
  await pass(10_000);
  expect(read).toHaveBeenCalledTimes(2);
});

test("a page polls while no socket gets through, and stops once one does", async () => {
  const { live, read } = await open();
  push(2);
  FakeSocket.areStopped = true;
  drop(1006);
  for (const count of [3, 4]) {
    read.mockResolvedValue(count);
    await pass(20_000);
    expect(live.state.value).toEqual({ data: count, isPolled: true });
  }
  FakeSocket.areStopped = false;
  drop(1006);
  await pass(30_000);
  read.mockClear();
  await pass(600_000);
  expect(read).not.toHaveBeenCalled();
});

test("a page that was offline when its answer ran out says so, and keeps trying", async () => {
  const { live, read } = await open({ expiresInMs: (count) => (count === 1 ? 1000 : undefined) });
  read.mockRejectedValue(offline());
  await pass(60_000);
  expect(live.state.value).toMatchObject({ data: 1, problem: { code: "offline" } });
  read.mockResolvedValue(2);
  await pass(15_000);
  expect(live.state.value).toEqual({ data: 2 });
});

test("what is no longer one's own leaves the page, and is not asked for again", async () => {
  const { live, read } = await open();
  const problem = new Problem({ code: "not_found", detail: "Gone." });
  read.mockRejectedValue(problem);
  drop(4404);
  await pass(600_000);
  expect([live.state.value, read.mock.calls.length]).toEqual([{ problem }, 2]);
});

test("many changes make one read", async () => {
  const { live, read } = await open();
  for (let second = 0; second < 29; second++) {
    live.reloadInAbout(60_000);
    await pass(1000);
  }
  expect(read).toHaveBeenCalledTimes(1);
  await pass(600_000);
  expect(read).toHaveBeenCalledTimes(2);
});

test("a closed page neither reads nor listens", async () => {
  const { live, read } = await open({ expiresInMs: () => 1000 });
  live.close();
  browser.dispatchEvent(new Event("online"));
  await pass(600_000);
  expect([read.mock.calls.length, FakeSocket.open.length]).toEqual([1, 0]);
});

test("a thousand pages ask for the new day after midnight, and not at once", () => {
  const next_at = new Date(serverNow() + 60_000).toISOString();
  const closes_at = new Date(serverNow() + 3_600_000).toISOString();
  const daily = { next_at, closes_at, started: 1000, still_open: [] } as unknown as Daily;
  const waits = Array.from({ length: 1000 }, () => daySource("today").expiresInMs?.(daily) ?? 0);
  expect(Math.min(...waits)).toBeGreaterThan(60_000);
  expect(Math.max(...waits)).toBeLessThan(90_000);
  expect(waits.filter((wait) => wait < 62_000).length).toBeLessThan(200);
});

test("a quiet socket is kept for as long as it answers pings", async () => {
  await open();
  const [first] = FakeSocket.open;
  await pass(60_000);
  expect(FakeSocket.open[0]).toBe(first);
});

test("a socket that dies without closing is replaced within eight seconds", async () => {
  const { shown } = await open();
  push(2);
  FakeSocket.open[0].isCutOff = true;
  await pass(8000);
  expect(FakeSocket.open.map((each) => each.isCutOff)).toEqual([false]);
  push(3);
  expect(shown()).toBe(3);
});

test("a handshake that is never answered is tried again", async () => {
  FakeSocket.areStopped = true;
  await open();
  FakeSocket.areStopped = false;
  await pass(8000);
  expect(FakeSocket.open.map((each) => each.readyState)).toEqual([FakeSocket.OPEN]);
});
