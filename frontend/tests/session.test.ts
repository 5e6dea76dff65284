import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { offline, Problem } from "../src/net/api";
import { lineTo } from "../src/rules/log";
import { GameSession } from "../src/session/GameSession";
import { MOST_GAMES_KEPT } from "../src/session/kept";
import { sendLeftovers } from "../src/session/leftovers";
import { localGamesInPlay } from "../src/session/local";
import { FakeBrowser, FakeServer, WIN } from "./fakes";

let browser: FakeBrowser;
let server: FakeServer;

beforeEach(() => {
  vi.useFakeTimers();
  browser = new FakeBrowser();
  server = new FakeServer();
});
afterEach(() => vi.clearAllTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const RETRY_MS = 15_000;
const line = (session) => lineTo(session.step.value);
const kept = (prefix) => browser.tab().keys(prefix);

function open(on = server, owner = null) {
  const [storage, link, events] = [browser.tab(), on.link(), []];
  const time = { steady: Date.now, server: Date.now };
  const session = new GameSession(on.game, { storage, link, time, owner });
  session.onEvent = (event) => events.push(event.refusal?.code ?? event.type);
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

function leftovers(options = {}) {
  const post = async (_, batch) => {
    const answer = server.take(batch);
    if (answer instanceof Problem) throw answer;
    return answer;
  };
  const fetch = async () => server.game;
  const round = sendLeftovers({ storage: browser.tab(), owner: null, fetch, post, ...options });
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

  test("moves that another device overtook are dropped, and that is told", async () => {
    const tab = open();
    server.play("3c");
    play(tab, "1a", "2b");
    await pass();
    expect([line(tab), tab.events.at(-1), kept("queue:")]).toEqual([["3c"], "out_of_sync", []]);
  });

  test("a server restored from a backup is believed", async () => {
    server.play("1a", "2b");
    const tab = open();
    server.log.pop();
    tab.move("3c");
    await pass();
    expect(line(tab)).toEqual(["1a"]);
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
    expect([await leftovers(), server.game.status, kept("queue:")]).toEqual([1, "won", []]);
  });

  test("is dropped where it would take an undo, and the game has none", async () => {
    server.terms = { ...server.terms, undo: false };
    const tab = await winWithNoServer();
    server.log = [];
    server.play("1a");
    await pass(RETRY_MS);
    expect([server.done, tab.events.at(-1)]).toEqual([["1a"], "out_of_sync"]);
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
    expect([tab.isOver.value, line(tab), tab.events]).toEqual([true, [], ["moved", "game_over"]]);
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

  test("a leftover is sent once, and only for its owner", async () => {
    browser.items.set("queue:7:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    expect(await leftovers({ owner: 8 })).toBe(0);
    expect(await leftovers({ owner: 7, skip: () => true })).toBe(0);
    expect(await leftovers({ owner: 7 })).toBe(1);
    expect([server.done, kept("queue:")]).toEqual([["1a"], []]);
  });

  test("a leftover of a game that was left waits for its own table", async () => {
    browser.items.set("queue:guest:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    server.isLeft = true;
    expect([await leftovers(), server.done]).toEqual([0, []]);
    expect(localGamesInPlay(browser.tab(), null)).toEqual([]);
    open();
    await pass();
    expect(server.done).toEqual(["1a"]);
  });

  test.each([
    ["in play", 1, () => server.play("3c")],
    ["out of reach", 1, () => Object.assign(server, { refusal: offline() })],
    ["won", 0, () => server.play(...WIN)],
    ["resigned", 0, () => Object.assign(server, { final: true })],
  ])("a refused leftover of a game that is %s leaves %i queue", async (_, left, meanwhile) => {
    browser.items.set("queue:guest:g1", '{"seq":0,"actions":[{"do":"1a","at":1}]}');
    meanwhile();
    expect([await leftovers(), kept("queue:").length]).toEqual([0, left]);
  });
});
