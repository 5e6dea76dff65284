import { afterEach, expect, test, vi } from "vitest";
import { queryFor, viewAt } from "../src/features/history/historyView";

const at = (address: string) => viewAt(new URL(address, "http://localhost"));

afterEach(() => void vi.unstubAllEnvs());

test.each([
  ["Europe/London", "2027-01-10", "2027-01-10T00:00", "2027-01-11T00:00"],
  ["Europe/London", "2027-03-28", "2027-03-28T00:00", "2027-03-28T23:00"],
  ["Europe/London", "2027-07-31", "2027-07-30T23:00", "2027-07-31T23:00"],
  ["America/Santiago", "2022-09-11", "2022-09-11T04:00", "2022-09-12T03:00"],
])("in %s, %s runs between that day's own midnights", (zone, day, from, before) => {
  vi.stubEnv("TZ", zone);
  expect(queryFor(at(`/history?since=${day}&until=${day}`))).toMatchObject({
    started_from: `${from}:00.000Z`,
    started_before: `${before}:00.000Z`,
  });
});

test.each([
  ["resigned", { status: "abandoned", final: true }],
  ["abandoned", { status: "abandoned", final: false }],
  ["", { status: undefined, final: undefined }],
])("the result %j tells a resigned game from one that was left", (status, query) => {
  expect(queryFor(at(`/history?status=${status}`))).toMatchObject(query);
});

test("what is no filter is ignored", () => {
  expect(at("/history?kind=constructor&since=soon&limit=1&status=won").filters).toEqual({
    status: "won",
  });
});

test.each([
  ["worth", { kind: undefined, worth_reviewing: true, challenge: undefined, moved: true }],
  ["received", { kind: undefined, worth_reviewing: false, challenge: "received", moved: false }],
])("the selection %j is not sent as a way to play", (kind, query) => {
  expect(queryFor(at(`/history?kind=${kind}&sort=fastest`))).toMatchObject({
    ...query,
    sort: "fastest",
  });
});
