import { beforeEach, expect, test } from "vitest";
import { UnsentQueue } from "../src/session/queue";
import { FakeBrowser } from "./fakes";

const KEY = "queue:guest:g1";
const [A, B, C] = ["1a", "2b", "3c"].map((move, at) => ({ do: move, at }));

let other: ReturnType<FakeBrowser["tab"]>;
let queue: UnsentQueue;

beforeEach(() => {
  const browser = new FakeBrowser();
  other = browser.tab();
  queue = new UnsentQueue(browser.tab(), null, "g1");
  queue.add(A, 5);
  queue.add(B, 5);
});

test("an answer clears only what was sent, and keeps what another tab added", () => {
  other.store(KEY, { seq: 5, actions: [A, B, C] });
  queue.confirm({ seq: 5, actions: [A, B] });
  expect(other.load(KEY)).toEqual({ seq: 7, actions: [C] });
});

test.each([[null], [{ seq: 5, actions: [A] }], [{ seq: 2, actions: [C] }], [{ seq: "5" }], [7]])(
  "another tab's late write of %j loses no action",
  (late) => {
    other.store(KEY, late);
    expect(queue.sync()).toEqual({ seq: 5, actions: [A, B] });
  },
);

test.each(["confirm", "drop"])("%s leaves alone a queue that has taken its place", (answer) => {
  for (const newer of [6, 9].map((seq) => ({ seq, actions: [C] }))) {
    other.store(KEY, newer);
    queue[answer]({ seq: 5, actions: [A, B] });
    expect(other.load(KEY)).toEqual(newer);
  }
});

test("an action follows the server's log once that has passed the queue", () => {
  queue.add(C, 9);
  expect(other.load(KEY)).toEqual({ seq: 9, actions: [C] });
});
