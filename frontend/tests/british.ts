import { vi } from "vitest";

// Dates and lists follow the reader's region, which must not be the machine's.
vi.stubGlobal("navigator", { languages: ["en-GB"] });
