import { expect, test } from "vitest";
import { asDate, changed, cursorsAt } from "../src/ui/address";

const at = (address: string) => new URL(address, "http://localhost");

test("a change keeps the rest of the address, and an empty value leaves it", () => {
  const address = at("/leagues/1?view=standings&on=2027-01-04&page=2#cursor=a");
  expect(changed(address, { by: "moves", on: undefined })).toBe(
    "/leagues/1?view=standings&page=2&by=moves#cursor=a",
  );
  expect(changed(address, { view: "", on: "" }, [])).toBe("/leagues/1");
});

test("an address gives back its cursors, and each page has a query of its own", () => {
  const turned = at(changed(at("/inbox"), {}, ["a:b", "c&d"]));
  expect([turned.search, cursorsAt(turned)]).toEqual(["?page=3", ["a:b", "c&d"]]);
});

test("only a real date is taken from an address", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "0202-01-01", "soon", undefined];
  expect(texts.filter((text) => asDate(text))).toEqual(["2028-02-29"]);
});
