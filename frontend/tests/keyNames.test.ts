import { expect, test } from "vitest";
import { keyName } from "../src/ui/keyNames";

test.each([
  ["Russian", "я", "KeyZ", "z"],
  ["Russian", "Г", "KeyU", "u"],
  ["Greek", "η", "KeyH", "h"],
  ["Greek", ";", "KeyQ", "q"],
  ["Hebrew", "'", "KeyW", "w"],
  ["Arabic", "ئ", "KeyZ", "z"],
  ["Hindi", "ि", "KeyF", "f"],
  ["AZERTY", "&", "Digit1", "1"],
  ["Czech", "ě", "Digit2", "2"],
])("on a %s keyboard, %s stands for what shares its key", (_, key, code, name) => {
  expect(keyName({ key, code, shiftKey: false })).toBe(name);
});

test.each([
  ["AZERTY", "z", "KeyW", false],
  ["AZERTY", "q", "KeyA", false],
  ["AZERTY", "1", "Digit1", true],
  ["QWERTZ", "z", "KeyY", false],
  ["QWERTZ", "Y", "KeyZ", true],
  ["Dvorak", ";", "KeyZ", false],
  ["Dvorak", ",", "KeyW", false],
  ["BÉPO", "à", "KeyZ", false],
  ["US", "!", "Digit1", true],
  ["Russian", "х", "BracketLeft", false],
  ["Russian", "ArrowUp", "ArrowUp", false],
])("on a %s keyboard, %s is itself", (_, key, code, shiftKey) => {
  expect(keyName({ key, code, shiftKey })).toBe(key.toLowerCase());
});
