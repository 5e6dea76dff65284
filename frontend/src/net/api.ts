import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Game } from "./types";

const TIMEOUT_MS = 15_000;

export interface ErrorBody {
  code: string;
  detail: string;
  game?: Game | null;
}

export class Problem extends Error {
  readonly code: string;
  readonly game: Game | undefined;

  constructor({ code, detail, game }: ErrorBody) {
    super(detail);
    this.code = code;
    this.game = game ?? undefined;
  }

  /** The same request may well work in a moment. */
  get isPassing(): boolean {
    return ["offline", "unavailable", "throttled", "server_error"].includes(this.code);
  }
}

export const offline = (): Problem =>
  new Problem({ code: "offline", detail: "The cabin cannot be reached. Check your connection." });

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  reportError(error);
  return new Problem({ code: "client_error", detail: "Something went wrong. Reload the page." });
}

let serverAhead = Date.now() - performance.now();

/** The server's time. Once it has answered, the device's own clock plays no part. */
export const serverNow = (): number => Math.round(serverAhead + performance.now());

async function send(request: Request): Promise<Response> {
  request.headers.set("X-CSRFToken", /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "");
  const response = await fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const time = Number(response.headers.get("Snowberry-Time"));
  if (time) serverAhead = time - performance.now();
  return response;
}

export const api = createClient<paths>({ fetch: send });

/** A request's data, or a thrown `Problem`. */
export async function call<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const answer = await request.catch(() => null);
  if (answer?.response.ok) return answer.data as T;
  const body = answer?.error as ErrorBody | undefined;
  // A proxy's error page is not ours, and means that the server is away.
  throw body?.code ? new Problem(body) : offline();
}

/** The cursor in a list's `next` link. */
export const cursorIn = (next: string | null | undefined): string | undefined =>
  (next && new URL(next).searchParams.get("cursor")) || undefined;

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
