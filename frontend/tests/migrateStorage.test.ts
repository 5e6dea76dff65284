import { expect, test } from "vitest";
import { migrateStorage } from "../src/session/migrateStorage";
import { FakeBrowser } from "./fakes";

const ANN = { id: 7, name: "ann", is_guest: false, preferences: { sound: true } };
const QUEUE = { seq: 0, actions: [{ do: "1a", at: 1200 }] };

/** Returns all that a browser which held `stored` holds after Ann's page has started. */
function migrated(stored) {
  const storage = new FakeBrowser().tab();
  for (const [key, value] of Object.entries(stored)) storage.store(key, value);
  migrateStorage(storage, ANN);
  return Object.fromEntries(storage.keys("").map((key) => [key, storage.load(key)]));
}

const RELEASE_1 = {
  clock: { game: "g1", ms: 66_000 },
  "queue:7:g1": QUEUE,
  "race:casual": { game: "g1", race: { challenge: "c1" } },
  preferences: { sound: false, singleTap: true },
};

test("all that release 1.0 stored is kept, under today's keys", () => {
  expect(migrated(RELEASE_1)).toEqual({
    "game:g1:clock": 66_000,
    "game:g1:opened": expect.any(Number),
    "queue:7:g1": QUEUE,
    "ghost:casual": { game: "g1", choice: { challenge: "c1" } },
    preferences: { sound: true, singleTap: true },
    "preferences:account": { id: 7, preferences: { sound: true } },
    "preferences:aside:guest": {},
  });
});

test("all that release 2.0 stored is kept, and a clock is never set back", () => {
  const unchanged = {
    player: ANN,
    "game:g1:clock": 90_000,
    "game:g1:opened": 5,
    "queue:7:g1": QUEUE,
    pocket: [{ deal: "1", cells: 4, level: "easy" }],
    preferences: { sound: false },
    "preferences:account": { id: 7, preferences: { sound: true } },
  };
  const median = { moves: 80 };
  const ghosts = {
    "race:daily": { game: "g2", race: { rival: "median" }, median },
    "race:casual": { game: "g1", race: null },
  };
  expect(migrated({ ...unchanged, ...ghosts, clock: RELEASE_1.clock })).toEqual({
    ...unchanged,
    "ghost:daily": { game: "g2", choice: { rival: "median" }, median },
    "ghost:casual": { game: "g1", choice: null },
    "preferences:aside:guest": {},
  });
});

test("a later start changes nothing, even after a sign-out", () => {
  const signedOut = { ...migrated(RELEASE_1), player: { id: null, is_guest: true } };
  expect(migrated(signedOut)).toEqual(signedOut);
});
