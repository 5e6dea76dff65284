import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { offline, Problem } from "../src/net/api";
import { lineTo } from "../src/rules/log";
import { GameSession } from "../src/session/GameSession";
import { keepCopy, MOST_GAMES_KEPT } from "../src/session/kept";
import { localGamesInPlay } from "../src/session/local";
import { migrateStorage } from "../src/session/migrateStorage";
import { sendUnsentGames } from "../src/session/unsentGames";
import { FakeBrowser, FakeServer, WIN } from "./fakes";

let browser: FakeBrowser;
let server: FakeServer;
/** How far out the device's idea of the server's time is. */
let serverAhead: number;

beforeEach(() => {
  vi.useFakeTimers();
  browser = new FakeBrowser();
  server = new FakeServer();
  serverAhead = 0;
});
afterEach(() => vi.clearAllTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const RETRY_MS = 15_000;
const line = (session) => lineTo(session.step.value);
const kept = (prefix) => browser.tab().keys(prefix);

function open(on = server, owner = null) {
  const [storage, link, events] = [browser.tab(), on.link(), []];
  const time = { steady: Date.now, server: () => Date.now() + serverAhead };
  const sendOvertaken = () => sendUnsent({ skip: () => true });
  const session = new GameSession(on.game, {
    storage,
    link,
    time,
    owner,
    sendOvertaken,
    isLeftByNewDeal: true,
  });
  session.onEvent = ({ type, refusal, practice }) =>
    events.push([refusal?.code ?? type, practice].join(" ").trim());
  /** The page is gone, and with it whatever it was trying to send. */
  const quit = () => {
    session.close();
    link.send = () => new Promise(() => {});
  };
  return Object.assign(session, { storage, events, quit, push: link });
}

function play(session, ...moves) {
  for (const move of moves) session.move(move);
}

function sendUnsent(options = {}) {
  const round = sendUnsentGames({
    storage: browser.tab(),
    owner: null,
    ...server.routes(),
    ...options,
  });
  return round.then(({ saved }) => saved);
}

describe("sending", () => {
  test("a move shows at once, and actions made together leave together", async () => {
    const tab = open();
    play(tab, "1a", "2b");
    tab.undo();
    expect([line(tab), tab.moves.value, server.done]).toEqual([["1a"], 2, []]);
    await pass();
    expect([server.done, server.batches]).toEqual([["1a", "2b", "undo"], [3]]);
    expect([tab.unsent, kept("queue:")]).toEqual([null, []]);
    expect(tab.events).toEqual(["moved", "moved", "undone"]);
  });

  test("a long queue leaves in batches that the server takes", async () => {
    const actions = Array.from({ length: 600 }, (_, at) => ({ do: at % 2 ? "undo" : "1a", at }));
    browser.tab().store("queue:guest:g1", { seq: 0, actions });
    open();
    await pass();
    expect(server.batches).toEqual([500, 100]);
  });

  test("after a lost answer each action is logged once", async () => {
    const tab = open();
    server.answersToLose = 1;
    tab.move("1a");
    await pass();
    expect(tab.trouble.code).toBe("offline");
    await expect(Promise.all([tab.flush(), pass()])).rejects.toThrow("cannot be reached");
    tab.move("2b");
    await pass(RETRY_MS);
    expect([server.done, tab.unsent, tab.trouble]).toEqual([["1a", "2b"], null, null]);
  });

  test.each(["signed_out", "no_player", "not_found", "csrf"])(
    "a refusal with %s keeps the queue for after a sign-in",
    async (code) => {
      const tab = open();
      server.refusal = new Problem({ code, detail: "" });
      tab.move("1a");
      await pass(RETRY_MS);
      expect([tab.trouble.code, line(tab)]).toEqual([code, ["1a"]]);
      tab.quit();
      server.refusal = null;
      open(server, 7);
      await pass();
      expect([server.done, kept("queue:")]).toEqual([["1a"], []]);
    },
  );

  test("a server restored from a backup is believed, and what it lost is practice", async () => {
    server.play("1a", "2b");
    const tab = open();
    keepCopy(tab.storage, server.game);
    server.log.pop();
    tab.move("3c");
    await pass();
    expect([line(tab), server.practised]).toEqual([["1a"], [["1a", "2b", "3c"]]]);
  });

  test("play goes on from memory when storage is full", async () => {
    const tab = open();
    server.refusal = offline();
    tab.move("1a");
    browser.isFull = true;
    play(tab, "2b", "3c");
    tab.undo();
    await pass(1000);
    tab.redo();
    server.refusal = null;
    await pass(RETRY_MS);
    expect(server.done).toEqual(["1a", "2b", "3c", "undo", "3c"]);
  });
});

test("a late hint for an earlier position is not taken for the one asked about", async () => {
  const tab = open();
  const hint = tab.pushedHint(2);
  tab.push.onHint({ seq: 1 });
  tab.push.onHint({ seq: 2 });
  expect(await hint).toEqual({ seq: 2 });
});

describe("a reload", () => {
  test("keeps the unsent moves, the clock, the pause and the redo", async () => {
    const tab = open();
    server.refusal = offline();
    play(tab, "1a", "2b");
    tab.restart();
    await pass(46_000);
    tab.setPaused(true);
    tab.quit();

    const again = open();
    await pass(60_000);
    expect([again.isPaused.value, again.elapsed(), again.moves.value]).toEqual([true, 46_000, 2]);
    again.setPaused(false);
    again.redo();
    again.redo();
    server.refusal = null;
    await pass(RETRY_MS);
    expect(server.done).toEqual(["1a", "2b", "restart", "1a", "2b"]);
  });

  test("finds each game's own clock", async () => {
    const other = new FakeServer("g2");
    for (const [on, ms] of [
      [server, 5000],
      [other, 9000],
    ]) {
      const tab = open(on);
      await pass(ms);
      tab.quit();
    }
    expect([open(server).elapsed(), open(other).elapsed()]).toEqual([5000, 9000]);
  });
});

describe("two tabs", () => {
  test("show one clock, which counts once and only while one is in view", async () => {
    const first = open();
    await pass(20_000);
    const second = open();
    await pass(10_000);
    expect([first.elapsed(), second.elapsed()]).toEqual([30_000, 30_000]);
    first.setInView(false);
    await pass(10_000);
    second.setInView(false);
    await pass(60_000);
    expect([first.elapsed(), second.elapsed()]).toEqual([40_000, 40_000]);
  });

  test("share a pause and a redo", async () => {
    const [first, second] = [open(), open()];
    server.refusal = offline();
    first.move("1a");
    first.undo();
    first.setPaused(true);
    await pass(5000);
    second.move("2b");
    expect([second.isPaused.value, second.elapsed(), line(second)]).toEqual([true, 0, []]);
    second.setPaused(false);
    second.redo();
    await pass();
    expect([first.isPaused.value, line(first)]).toEqual([false, ["1a"]]);
  });

  test("add to one queue while the server is away", async () => {
    const [first, second] = [open(), open()];
    server.refusal = offline();
    for (const [index, move] of WIN.slice(0, 6).entries()) {
      [first, second][index % 2].move(move);
      await pass();
    }
    server.refusal = null;
    await pass(RETRY_MS);
    for (const made of [server.done, line(first), line(second)]) {
      expect(made).toEqual(WIN.slice(0, 6));
    }
    expect([first.unsent, second.unsent, kept("queue:")]).toEqual([null, null, []]);
  });

  test.each([
    ["the same move", 0],
    ["an earlier move", 5],
  ])("an unsent win outlives a move in a tab that slept at %s", async (_, saved) => {
    server.play(...WIN.slice(0, 35));
    const [first, second] = [open(), open()];
    second.storage.isAsleep = true;
    await pass();
    play(first, ...WIN.slice(35, 35 + saved));
    await pass();
    server.refusal = offline();
    play(first, ...WIN.slice(35 + saved));
    first.quit();

    second.undo();
    expect(second.events).toEqual(["overtaken"]);
    server.refusal = null;
    await pass(RETRY_MS);
    expect([server.done, second.isWon.value]).toEqual([WIN, true]);
  });
});

describe("an unsent win", () => {
  async function winWithNoServer() {
    server.play(...WIN.slice(0, -2));
    const tab = open();
    server.refusal = offline();
    await pass(5000);
    play(tab, ...WIN.slice(-2));
    await pass();
    server.refusal = null;
    return tab;
  }

  test.each([
    ["an undo", ["undo"], WIN.slice(-3)],
    ["its next move", WIN.slice(-2, -1), WIN.slice(-1)],
    ["another line", ["restart", "6a", "1b", "2c"], ["undo", "undo", ...WIN.slice(1)]],
  ])("outlives %s on another device, and keeps its time", async (_, elsewhere, way) => {
    const tab = await winWithNoServer();
    server.play(...elsewhere);
    await pass(RETRY_MS);
    expect(server.done.slice(WIN.length - 2)).toEqual([...elsewhere, ...way]);
    expect(server.game).toMatchObject({ status: "won", played_ms: 5000 });
    expect([tab.events, tab.isWon.value, kept("queue:")]).toEqual([["moved", "moved"], true, []]);
  });

  test("is saved with no table open, though the game moved on and was left", async () => {
    (await winWithNoServer()).quit();
    server.play("undo");
    server.isLeft = true;
    expect([await sendUnsent(), server.game.status, kept("queue:")]).toEqual([1, "won", []]);
  });

  test("is practice where it would take an undo, and the game has none", async () => {
    server.terms = { ...server.terms, undo: false };
    const tab = await winWithNoServer();
    server.play("1a");
    await pass(RETRY_MS);
    expect([line(tab).at(-1), server.practised]).toEqual(["1a", [WIN]]);
  });
});

describe("moves that another device overtook", () => {
  const leave = (actions) => browser.tab().store("queue:guest:g1", { seq: 0, actions });
  const unsent = () => [...kept("queue:"), ...kept("overtaken:")];

  test("are kept as practice once by two tabs, and that is told", async () => {
    server.play("4d");
    const [tab, other] = [open(), open()];
    server.refusal = offline();
    play(tab, "1a", "2b");
    await pass();
    server.refusal = null;
    server.play("3c");
    await Promise.all([tab.refresh(), other.refresh(), pass()]);
    expect([line(tab), tab.events.at(-1)]).toEqual([["4d", "3c"], "out_of_sync kept"]);
    expect([server.practised, unsent()]).toEqual([[["4d", "1a", "2b"]], []]);
  });

  test.each([
    ["in play", () => server.play("3c")],
    ["left", () => Object.assign(server, { isLeft: true }).play("3c")],
    ["won", () => server.play(...WIN)],
    ["resigned", () => Object.assign(server, { final: true })],
  ])("are kept with no table open, from a game that is %s", async (_, meanwhile) => {
    leave([{ do: "1a", at: 1 }]);
    meanwhile();
    const before = server.game;
    expect([await sendUnsent(), await sendUnsent()]).toEqual([1, 0]);
    expect([server.practised, server.game, unsent()]).toEqual([[["1a"]], before, []]);
    expect(kept("practice:")).toEqual(["practice:p0"]);
  });

  test("are all kept, though they fill two batches and an answer is lost", async () => {
    leave(Array.from({ length: 601 }, (_, at) => ({ do: at % 2 ? "undo" : "1a", at })));
    server.play("3c");
    server.answersToLose = 1;
    expect([await sendUnsent(), await sendUnsent()]).toEqual([0, 1]);
    expect([server.practised.map((done) => done.length), unsent()]).toEqual([[601], []]);
  });

  test("wait on the device while their deal is secret", async () => {
    server.isSecret = true;
    const tab = open();
    server.play("3c");
    tab.move("1a");
    await pass();
    expect([tab.events.at(-1), server.practised]).toEqual(["out_of_sync waiting", []]);
    server.isSecret = false;
    await pass(3_600_000);
    expect([await sendUnsent(), server.practised]).toEqual([1, [["1a"]]]);
  });

  test("are not mixed with the other device's, by a player who moves on from those", async () => {
    const tab = open();
    server.refusal = offline();
    await pass(1000);
    play(tab, "1a", "2b");
    server.play("3c");
    tab.push.onGame(server.game);
    expect(line(tab)).toEqual(["3c"]);
    tab.move("4d");
    server.refusal = null;
    await pass(RETRY_MS);
    await sendUnsent();
    expect([server.done, server.practised]).toEqual([["3c", "4d"], [["1a", "2b"]]]);
  });

  test("make no practice game if they are only undos", async () => {
    server.play("1a");
    const tab = open();
    server.play("3c");
    tab.undo();
    await pass();
    expect([tab.events.at(-1), server.practised, unsent()]).toEqual(["out_of_sync", [], []]);
  });
});

describe("a game that is left elsewhere", () => {
  test("stops its clock and takes no move, until the player resumes it", async () => {
    const [tab, before] = [open(), server.game];
    await pass(2000);
    server.isLeft = true;
    tab.push.onGame(server.game);
    tab.learn(before);
    await pass(60_000);
    tab.move("1a");
    expect([tab.isLeft.value, tab.elapsed(), line(tab)]).toEqual([true, 2000, []]);
    tab.setLeft(false);
    tab.move("1a");
    expect(line(tab)).toEqual(["1a"]);
  });

  test("can be played at once by a table that opens it", () => {
    server.isLeft = true;
    expect(open().canAct.value).toBe(true);
  });
});

describe("terms", () => {
  test("the server's clock runs through a pause, and stops where the game ends", async () => {
    const ends_at = new Date(Date.now() + 60_000).toISOString();
    server.terms = { ...server.terms, clock: "server", ends_at };
    const tab = open();
    tab.setPaused(true);
    await pass(30_000);
    expect([tab.elapsed(), tab.isOver.value]).toEqual([30_000, false]);
    await pass(90_000);
    expect([tab.elapsed(), tab.isOver.value, tab.isPaused.value]).toEqual([60_000, true, false]);
  });

  test("a device clock that is set past the end is put right by the server", async () => {
    const ends_at = new Date(Date.now() + 60_000).toISOString();
    server.terms = { ...server.terms, clock: "server", ends_at };
    const tab = open();
    tab.push.fetch = async () => {
      serverAhead = 0;
      return server.game;
    };
    for (const ms of [20_000, 3_600_000]) {
      serverAhead = ms;
      await pass(1000);
    }
    expect([tab.elapsed(), tab.canAct.value]).toEqual([2000, true]);
  });

  test("without undo there is no undo, restart or redo", () => {
    server.terms = { ...server.terms, undo: false };
    const tab = open();
    tab.move("1a");
    tab.undo();
    tab.restart();
    expect([tab.events, tab.redoMove.value]).toEqual([["moved"], undefined]);
  });

  test("a game resigned elsewhere is over, whatever older answer comes late", async () => {
    const [tab, before] = [open(), server.game];
    server.final = true;
    tab.move("1a");
    await pass();
    tab.learn(before);
    tab.move("2b");
    expect([tab.isOver.value, line(tab), tab.events]).toEqual([
      true,
      [],
      ["moved", "game_over kept"],
    ]);
  });
});

describe("what is kept", () => {
  test.each([
    ["queue:guest:g1", null],
    ["queue:guest:g1", 7],
    ["queue:7:g1", 7],
  ])("release 1.0's %s and clock carry on for %s", async (key, owner) => {
    browser.items.set(key, '{"seq":0,"actions":[{"do":"1a","at":1200}]}');
    browser.items.set("clock", '{"game":"g1","ms":66000}');
    migrateStorage(browser.tab(), { id: owner, preferences: {} });
    expect(open(new FakeServer("g2")).elapsed()).toBe(0);
    const tab = open(server, owner);
    expect([line(tab), tab.elapsed()]).toEqual([["1a"], 66_000]);
    await pass();
    expect([server.done, kept("queue:"), kept("clock")]).toEqual([["1a"], [], []]);
  });

  test("nothing is left of a game once its win is saved", async () => {
    const tab = open();
    tab.move("1a");
    tab.undo();
    await pass(3000);
    play(tab, ...WIN);
    await pass(3000);
    tab.close();
    expect([server.game.status, kept("")]).toEqual(["won", []]);
  });

  test("only the games last opened are remembered, but no queue is forgotten", async () => {
    for (let index = 0; index < MOST_GAMES_KEPT + 2; index++) {
      const each = Object.assign(new FakeServer(`g${index}`), { refusal: offline() });
      const tab = open(each);
      tab.move("1a");
      await pass(1000);
      tab.quit();
    }
    expect([1, 2].map((index) => kept(`game:g${index}:`).length)).toEqual([0, 2]);
    expect(kept("queue:")).toHaveLength(MOST_GAMES_KEPT + 2);
  });

  test("games that were left are forgotten before an older one in play", async () => {
    for (let index = 0; index < MOST_GAMES_KEPT + 2; index++) {
      const copy = { id: `g${index}`, line: [], status: index ? "abandoned" : "playing" };
      browser.tab().store(`game:g${index}:copy`, copy);
      browser.tab().store(`game:g${index}:opened`, index);
    }
    open(new FakeServer("new"));
    expect([0, 1, 4].map((index) => kept(`game:g${index}:`).length)).toEqual([2, 0, 2]);
  });

  test("an unsent queue is sent once, and only for its owner", async () => {
    browser.items.set("queue:7:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    expect(await sendUnsent({ owner: 8 })).toBe(0);
    expect(await sendUnsent({ owner: 7, skip: () => true })).toBe(0);
    expect(await sendUnsent({ owner: 7 })).toBe(1);
    expect([server.done, kept("queue:")]).toEqual([["1a"], []]);
  });

  test("an unsent queue of a game that was left waits for its own table", async () => {
    browser.items.set("queue:guest:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    server.isLeft = true;
    expect([await sendUnsent(), server.done]).toEqual([0, []]);
    expect(localGamesInPlay(browser.tab(), null)).toEqual([]);
    open();
    await pass();
    expect(server.done).toEqual(["1a"]);
  });

  test("an unsent queue waits while the server is out of reach", async () => {
    browser.items.set("queue:guest:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    server.refusal = offline();
    expect([await sendUnsent(), kept("queue:").length]).toEqual([0, 1]);
  });
});
