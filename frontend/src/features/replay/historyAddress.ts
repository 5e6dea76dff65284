import { signal } from "@preact/signals";

/** History as it was last shown, so that a replay leads back to the same filters and page. */
export const historyAddress = signal("/history");
