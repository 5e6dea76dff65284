import { signal } from "@preact/signals";

/** Holds History's last address, so that a replay leads back to the same filters and page. */
export const historyAddress = signal("/history");
