import { afterEach, expect, test, vi } from "vitest";
import { publicAddress } from "../src/ui/Share";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["https://cards.example.org", "https://cards.example.org/join/abc"],
  [undefined, "http://localhost:8000/join/abc"],
])("with the public address %s, a shared link is %s", (address, link) => {
  vi.stubGlobal("location", { href: "http://localhost:8000/leagues" });
  vi.stubGlobal("document", { getElementById: () => ({ dataset: { address } }) });
  expect(publicAddress("/join/abc")).toBe(link);
});
