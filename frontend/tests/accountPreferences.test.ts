import { expect, test } from "vitest";
import { AccountPreferences } from "../src/features/settings/AccountPreferences";
import { SharedValue } from "../src/ui/storage";
import { FakeBrowser } from "./fakes";

function device(server, stored = null) {
  const storage = new FakeBrowser().tab();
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
  return { chosen, account, prefer, visit };
}

test("a browser's settings fill an account's gaps, and the account's win", async () => {
  const server = { id: 1, preferences: { sound: true } };
  const phone = device(server, { sound: false, largePrint: true });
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
