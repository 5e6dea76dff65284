import { expect, test } from "vitest";
import { AccountPreferences, GUEST } from "../src/features/settings/AccountPreferences";
import { migrateStorage } from "../src/session/migrateStorage";
import { SharedValue } from "../src/ui/storage";
import { FakeBrowser } from "./fakes";

function device(server, stored = null, storage = new FakeBrowser().tab()) {
  const chosen = new SharedValue(storage, "preferences");
  chosen.set(stored);
  const account = new AccountPreferences(storage, chosen, async (changes) => {
    if (server.isDown) throw new Error("offline");
    server.preferences = { ...server.preferences, ...changes };
    const answer = { ...server };
    server.meanwhile?.();
    return answer;
  });
  const prefer = (changes) => chosen.set({ ...chosen.latest(), ...changes });
  const visit = (signedInAs = server) => {
    account.hear(signedInAs);
    return account.send();
  };
  return { storage, chosen, account, prefer, visit };
}

test("release 1.0's settings fill the gaps of the account that is signed in", async () => {
  const server = { id: 1, preferences: { sound: true } };
  const phone = device(server, { sound: false, largePrint: true });
  migrateStorage(phone.storage, server);
  await phone.visit();
  expect(phone.chosen.value).toEqual({ sound: true, largePrint: true });
  expect(server.preferences).toEqual(phone.chosen.value);
});

test("a change made offline is sent later, and undoes none of another device's", async () => {
  const server = { id: 1, preferences: { sound: true, timer: true } };
  const [phone, desk] = [device(server), device(server)];
  await Promise.all([phone.visit(), desk.visit()]);
  desk.prefer({ timer: false });
  await desk.account.send();
  server.isDown = true;
  phone.prefer({ sound: false });
  await phone.account.send();
  server.isDown = false;
  await phone.visit();
  await desk.visit();
  for (const values of [server.preferences, phone.chosen.value, desk.chosen.value]) {
    expect(values).toEqual({ sound: false, timer: false });
  }
});

test("a switch flipped back while its first change is on the way stays flipped back", async () => {
  const server = { id: 1, preferences: { sound: false } };
  const phone = device(server);
  await phone.visit();
  phone.prefer({ sound: true });
  server.meanwhile = () => phone.prefer({ sound: false });
  await phone.account.send();
  await phone.account.send();
  expect([phone.chosen.value, server.preferences]).toEqual([{ sound: false }, { sound: false }]);
});

test("one account's settings do not pass to the next on a shared browser", async () => {
  const next = { id: 2, preferences: {} };
  const shared = device(next);
  shared.account.hear({ id: 1, preferences: { largePrint: true } });
  await shared.visit();
  expect([shared.chosen.value, next.preferences]).toEqual([{}, {}]);
});

/** A browser in which the account has been, and then a guest who chose large print and no cells. */
async function afterAGuest(server) {
  const shared = device(server);
  await shared.visit();
  await shared.visit(GUEST);
  shared.prefer({ largePrint: true, cells: 0 });
  return shared;
}

test("an account and a guest each get their own settings back, and never the other's", async () => {
  const server = { id: 1, preferences: { sound: true, cells: 4 } };
  const shared = await afterAGuest(server);
  await shared.visit();
  for (const values of [shared.chosen.value, server.preferences]) {
    expect(values).toEqual({ sound: true, cells: 4 });
  }
  await shared.visit(GUEST);
  expect(shared.chosen.value).toEqual({ largePrint: true, cells: 0 });
});

test("a guest who signs up keeps their settings, on a device that an account has used", async () => {
  const server = { id: 1, preferences: { sound: true } };
  const shared = await afterAGuest(server);
  Object.assign(server, { id: 2, preferences: {} });
  shared.account.hear(server, true);
  await shared.account.send();
  expect(server.preferences).toEqual({ largePrint: true, cells: 0 });
});

test("an account that claims the guest's games has only its gaps filled", async () => {
  const server = { id: 1, preferences: { cells: 4 } };
  const shared = await afterAGuest(server);
  await shared.visit();
  shared.account.fillFromGuest();
  await shared.account.send();
  expect(server.preferences).toEqual({ largePrint: true, cells: 4 });
});

test("a change that was unsent when the sign-in ended waits for its account", async () => {
  const server = { id: 1, preferences: {}, isDown: true };
  const phone = device(server);
  await phone.visit();
  phone.prefer({ sound: true });
  const next = device(server, phone.chosen.value, phone.storage);
  await next.visit(GUEST);
  expect(next.chosen.value).toEqual({});
  server.isDown = false;
  await next.visit();
  expect(server.preferences).toEqual({ sound: true });
});

test.each([
  ["a guest's stay with the guest", true, { cells: 4 }, { cells: 0 }],
  ["an account's unsent change is sent", false, { cells: 0 }, {}],
])("of release 2.0's settings, %s", async (_, wasGuestLast, accounts, guests) => {
  const [server, storage] = [{ id: 1, preferences: { cells: 4 } }, new FakeBrowser().tab()];
  storage.store("preferences:account", server);
  storage.store("player", { is_guest: wasGuestLast });
  const phone = device(server, { cells: 0 }, storage);
  migrateStorage(storage, server);
  await phone.visit();
  await phone.visit(GUEST);
  expect([server.preferences, phone.chosen.value]).toEqual([accounts, guests]);
});
