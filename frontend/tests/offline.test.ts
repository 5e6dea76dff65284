import { beforeEach, describe, expect, test, vi } from "vitest";
import { isAway, offline, Problem, unlessAway } from "../src/net/api";
import { KeepingLink } from "../src/session/KeepingLink";
import { allCopies, keepCopy } from "../src/session/kept";
import { rememberPlayer } from "../src/session/lastPlayer";
import { localGames, localGamesInPlay } from "../src/session/local";
import { addStart, claimStarts, unclaimedStarts } from "../src/session/starts";
import { sendUnsentGames } from "../src/session/unsentGames";
import { FakeBrowser, FakeServer, WIN } from "./fakes";

const ANN = 7;
const refusal = (code) => new Problem({ code, detail: "" });

let browser: FakeBrowser;
let storage: ReturnType<FakeBrowser["tab"]>;
let games: Map<string, FakeServer>;
/** What changed at the server, in order. */
let heard: string[];

beforeEach(() => {
  browser = new FakeBrowser();
  storage = browser.tab();
  games = new Map([["old", new FakeServer("old")]]);
  heard = [];
});

function queue(id, moves, account = ANN) {
  const actions = moves.map((move, at) => ({ do: move, at }));
  storage.store(`queue:${account ?? "guest"}:${id}`, { seq: 0, actions });
}

function playOffline(id, moves, leaves = [], account = ANN) {
  const started_at = new Date().toISOString();
  const game = addStart(storage, { id, deal: "ms-1", offline: { account, started_at, leaves } });
  if (moves.length) queue(id, moves, account);
  return game;
}

/** `around` may fail a request before it arrives, or after. */
function round({ around = (request, _id) => request(), ...options } = {}) {
  const begin = async ({ id }) =>
    around(() => {
      if (!games.has(id)) {
        games.set(id, new FakeServer(id));
        heard.push(`start ${id}`);
      }
      return games.get(id).game;
    }, id);
  const post = async (id, batch) =>
    around(() => {
      if (!games.get(id).log.length) heard.push(`moves ${id}`);
      return games.get(id).take(batch);
    }, id);
  const fetch = async (id) => games.get(id).game;
  return sendUnsentGames({ storage: browser.tab(), owner: ANN, begin, fetch, post, ...options });
}

const ids = (list) => list.map(({ id }) => id);
const unsent = () => [...storage.keys("start:"), ...storage.keys("queue:")];

describe("an evening offline", () => {
  const IN_ORDER = ["moves old", "start z", "moves z", "start a", "moves a"];

  beforeEach(() => {
    keepCopy(storage, games.get("old").game);
    queue("old", ["1a"]);
    playOffline("z", WIN, ["old"]);
    playOffline("a", ["1a", "undo", "2b"]);
  });

  test("only the game that was neither left nor won is in play, before and after", async () => {
    expect(localGamesInPlay(storage, ANN)).toMatchObject([{ id: "a", moves: 2 }]);
    expect(ids(localGames(storage, ANN))).toEqual(["z", "a"]);
    await round();
    expect(localGamesInPlay(storage, ANN)).toMatchObject([{ id: "a", moves: 2, seq: 3 }]);
  });

  const cuts = [0, 1, 2, 3, 4].flatMap((step) => [false, true].map((arrives) => [step, arrives]));
  test.each(cuts)(
    "is sent once and in order if request %i fails (arrives: %s)",
    async (at, arrives) => {
      let step = 0;
      const around = (request) => {
        if (step++ !== at) return request();
        if (arrives) request();
        throw offline();
      };
      expect((await round({ around })).trouble.code).toBe("offline");
      expect(heard).toEqual(IN_ORDER.slice(0, at + Number(arrives)));
      await round();
      expect([heard, games.get("z").done, unsent()]).toEqual([IN_ORDER, WIN, []]);
    },
  );

  test("two tabs that send it at once keep its order", async () => {
    await Promise.all([round(), round()]);
    expect([heard, unsent()]).toEqual([IN_ORDER, []]);
  });

  test("an open table's moves are left to it only if no game follows them", async () => {
    await round({ skip: () => true });
    expect([heard, unsent()]).toEqual([IN_ORDER.slice(0, -1), ["queue:7:a"]]);
  });

  test("a reserved number is kept, and holds up no other game", async () => {
    const around = (request, id) =>
      id === "z" ? Promise.reject(refusal("deal_reserved")) : request();
    expect([...(await round({ around })).refused.keys()]).toEqual(["z"]);
    expect([heard.at(-1), unsent()]).toEqual(["moves a", ["start:z", "queue:7:z"]]);
  });

  test("nothing goes to another player, and signing out leaves only what is unsent", async () => {
    const waiting = unsent();
    storage.store("player", { id: ANN, name: "Ann" });
    storage.store("ghost:daily", { game: "old" });
    rememberPlayer(storage, { id: null, name: null, is_guest: true });
    expect(storage.keys("").sort()).toEqual([...waiting, "player"].sort());
    for (const owner of [null, 8]) {
      await round({ owner });
      expect([heard, localGames(storage, owner)]).toEqual([[], []]);
    }
    await round();
    expect(heard).toEqual(IN_ORDER);
  });
});

test("a guest's games go to an account only once it has claimed them", async () => {
  playOffline("a", ["1a"], [], null);
  claimStarts(storage, 8, false);
  await round();
  expect([heard, unclaimedStarts(storage, 8)]).toEqual([[], []]);
  claimStarts(storage, ANN, true);
  await round();
  expect([heard, unsent()]).toEqual([["start a", "moves a"], []]);
});

test.each([
  ["a first game made a guest", { id: null }, { id: 3, is_guest: true }, 1],
  ["the same guest is back", { id: 3 }, { id: 3, is_guest: true }, 1],
  ["a guest deleted their games", { id: null }, { id: null, is_guest: true }, 0],
  ["a guest signed in", { id: null }, { id: ANN, is_guest: false }, 0],
])("when %s, copies are kept or erased", (_, before, after, left) => {
  storage.store("player", before);
  keepCopy(storage, games.get("old").game);
  rememberPlayer(storage, after);
  expect(allCopies(storage)).toHaveLength(left);
});

test("a table's link waits for its game's start, and copies the newest answer", async () => {
  playOffline("a", []);
  const sendStart = vi.fn(async () => offline());
  const link = new KeepingLink("a", { storage, sendStart, connect: () => games.get("a").link() });
  const batch = { seq: 0, actions: [{ do: "1a", at: 1 }] };
  expect([(await link.send(batch)).code, link.isWaiting]).toEqual(["offline", true]);
  sendStart.mockImplementation(round);
  expect((await link.send(batch)).seq).toBe(1);
  keepCopy(storage, new FakeServer("a").game);
  expect(allCopies(storage)).toMatchObject([{ id: "a", line: ["1a"] }]);
});

test("a server that hangs is waited for once, and a refusal is no absence", async () => {
  vi.useFakeTimers();
  await expect(unlessAway(() => Promise.reject(refusal("bad_deal")))).rejects.toThrow();
  const hang = vi.fn((_until) => new Promise(() => {}));
  const first = unlessAway(hang);
  await vi.runAllTimersAsync();
  expect([await first, await unlessAway(hang), isAway.value]).toEqual([null, null, true]);
  expect(hang.mock.calls.map(([until]) => until.aborted)).toEqual([true]);
});
