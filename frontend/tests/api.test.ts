import { expect, test } from "vitest";
import { call, isAway, unlessAway, whyAway } from "../src/net/api";

const answer = (status: number, error?: unknown) =>
  call(Promise.resolve({ error, response: new Response(null, { status }) }));

test.each([
  [429, { code: "throttled", detail: "Too many new games." }, "throttled"],
  [429, "<h1>A proxy’s limit</h1>", "throttled"],
  [500, { code: "server_error", detail: "Something broke." }, "server_error"],
  [502, "<h1>Bad gateway</h1>", "offline"],
])("a %i with %o is done without, and told as %s", async (status, body, code) => {
  await answer(200);
  expect(await unlessAway(() => answer(status, body))).toBeNull();
  expect([isAway.value, whyAway.value.code]).toEqual([true, code]);
});
