/** Stands in for what modules read of the page as they are imported. */

import { vi } from "vitest";

const listen = () => {};

vi.stubGlobal("location", new URL("http://localhost/"));
vi.stubGlobal("addEventListener", listen);
vi.stubGlobal("document", { getElementById: () => null, addEventListener: listen });
