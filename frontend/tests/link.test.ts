import { beforeEach, expect, test, vi } from "vitest";
import { postActions } from "../src/net/games";
import { newId } from "../src/net/ids";
import { SocketLink } from "../src/net/link";

const socket = vi.hoisted(() => ({}));

vi.mock("../src/net/games", async (real) => ({ ...(await real()), postActions: vi.fn() }));
vi.mock("../src/net/socket", () => ({
  LiveSocket: class {
    constructor(_path, hear, drop) {
      Object.assign(socket, { hear, drop, isOpen: true, renewals: 0 });
    }
    send = () => socket.isOpen;
    renew = () => socket.renewals++;
    close() {}
  },
}));

const BATCH = { seq: 0, actions: [{ do: "1a", at: 1 }] };
const refusal = (code) => ({ type: "error", code, detail: "" });
let link: SocketLink;

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(postActions).mockReset().mockResolvedValue("over HTTP");
  link = new SocketLink("g1");
});

test("only an ack answers a batch, and a push meanwhile is passed on", async () => {
  link.onGame = vi.fn();
  const answer = link.send(BATCH);
  socket.hear({ type: "game", game: "pushed" });
  socket.hear({ type: "ack", game: "acked" });
  expect(await answer).toBe("acked");
  expect(link.onGame.mock.calls).toEqual([["pushed"]]);
  await vi.runAllTimersAsync();
  expect(socket.renewals).toBe(0);
});

test("a refusal of the actions is the answer", async () => {
  const answer = link.send(BATCH);
  socket.hear(refusal("out_of_sync"));
  expect((await answer).code).toBe("out_of_sync");
  expect(postActions).not.toHaveBeenCalled();
});

test("without a socket a batch goes over HTTP", async () => {
  socket.isOpen = false;
  expect(await link.send(BATCH)).toBe("over HTTP");
});

test.each([
  ["drops", 0, () => socket.drop()],
  ["is closed", 0, () => link.close()],
  ["is signed out", 0, () => socket.hear(refusal("signed_out"))],
  ["has no player", 0, () => socket.hear(refusal("no_player"))],
  ["stays silent", 1, () => vi.runAllTimers()],
])("a batch goes again over HTTP if the socket %s", async (_, renewals, fail) => {
  const answer = link.send(BATCH);
  fail();
  expect([await answer, socket.renewals]).toEqual(["over HTTP", renewals]);
  expect(postActions).toHaveBeenCalledWith("g1", BATCH);
});

test("a new game's id is a random UUID", () => {
  expect(newId()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  expect(newId()).not.toBe(newId());
});
