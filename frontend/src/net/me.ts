import { signal } from "@preact/signals";
import type { Shapes } from "./types";

export const me = signal<Shapes["Me"]>(
  JSON.parse(document.getElementById("me")?.textContent ?? "{}"),
);

export const accountPage = (page: "signup" | "login", next = location.pathname): string =>
  `/accounts/${page}/?next=${encodeURIComponent(next)}`;
