import { computed, signal } from "@preact/signals";
import createClient from "openapi-fetch";
import { t } from "../words/messages";
import { preloadedAnswer, serverAheadAtLoad } from "./preloaded";
import type { paths } from "./schema";
import { sinceLoad } from "./time";
import type { Game, Shapes } from "./types";
import { tellZone } from "./zone";

const TIMEOUT_MS = 15_000;
/** What can be done without the server waits only this long for it. */
const PATIENCE_MS = 4000;

type ErrorBody = Shapes["OutOfSync"] & { url?: string };

export class Problem extends Error {
  readonly code: string;
  readonly game: Game | undefined;
  /** This page takes the fresh sign-in that was lacking. */
  readonly proofPage: string | undefined;

  constructor({ code, detail, game, url }: ErrorBody) {
    super(detail);
    this.code = code;
    this.game = game ?? undefined;
    this.proofPage = url;
  }

  /** The same request may well work in a moment. */
  get isPassing(): boolean {
    return ["offline", "unavailable", "throttled", "server_error"].includes(this.code);
  }
}

export const offline = (): Problem =>
  new Problem({
    code: "offline",
    detail: t("This needs a connection, and the cabin cannot be reached."),
  });

/** This stands for a proxy's own limit, whose page has no words of ours. */
const throttled = (): Problem =>
  new Problem({ code: "throttled", detail: t("Too many requests. Try again in a moment.") });

/**
 * This is true from a request that the server did not answer or put off, until one that it answers.
 */
export const isAway = signal(false);
const awayBecause = signal<Problem | null>(null);

/** This is what to tell the player while the server is away, which may only be a rate limit. */
export const whyAway = computed(() => awayBecause.value ?? offline());

export function markAway(why: Problem): Problem {
  awayBecause.value = why;
  isAway.value = true;
  return why;
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  reportError(error);
  return new Problem({ code: "client_error", detail: t("Something went wrong. Reload the page.") });
}

let serverAhead = serverAheadAtLoad ?? Date.now() - sinceLoad();

/** Returns the server's time. Once it has answered, the device's own clock only tells of sleep. */
export const serverNow = (): number => Math.round(serverAhead + sinceLoad());

/** After this many sockets have failed while the server answered, something is stopping them. */
const SOCKET_TRIES = 3;
let socketTriesLeft = SOCKET_TRIES;

/** One socket that opens shows for good that they can. */
export function noteSocket(event: "opened" | "closed"): void {
  if (event === "opened") socketTriesLeft = Number.POSITIVE_INFINITY;
  else if (!isAway.peek()) socketTriesLeft--;
}

const csrfToken = () => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1];

async function send(request: Request): Promise<Response> {
  const preloaded = preloadedAnswer(request);
  if (preloaded) return preloaded;
  tellZone();
  // Cookies can be cleared while a page is open. Any page of the site sets this one again.
  if (request.method !== "GET" && !csrfToken()) {
    await fetch("/", { method: "HEAD", signal: AbortSignal.timeout(TIMEOUT_MS) });
  }
  request.headers.set("X-CSRFToken", csrfToken() ?? "");
  // The server cannot see a socket that a proxy stops, so it is told, and tells its host.
  if (socketTriesLeft <= 0) request.headers.set("Snowberry-Polling", "1");
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any?.([request.signal, timeout]) ?? timeout; // Safari has it from 17.4.
  const response = await fetch(request, { signal });
  const time = Number(response.headers.get("Snowberry-Time"));
  if (time) serverAhead = time - sinceLoad();
  return response;
}

export const api = createClient<paths>({ fetch: send });

/** Returns a request's data, or throws a `Problem`. */
export async function call<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const answer = await request.catch(() => null);
  const body = answer?.error as ErrorBody | undefined;
  // A proxy's error page is not ours, and means that the server is away.
  if (!(answer?.response.ok || body?.code)) {
    throw markAway(answer?.response.status === 429 ? throttled() : offline());
  }
  isAway.value = false;
  if (body?.code) throw new Problem(body);
  return answer?.data as T;
}

/** Returns a handler for `catch`, which turns this code into null and throws any other. */
export const nullOn = (code: string) => (problem: Problem) =>
  problem.code === code ? null : Promise.reject(problem);

/** Returns the answer, or null if the server is away, in trouble, or keeps the player waiting. */
export async function unlessAway<T>(ask: (until: AbortSignal) => Promise<T>): Promise<T | null> {
  if (isAway.peek()) return null;
  const asking = new AbortController();
  try {
    const silence = pause(PATIENCE_MS).then(() => Promise.reject(offline()));
    return await Promise.race([ask(asking.signal), silence]);
  } catch (error) {
    if (!(error instanceof Problem && error.isPassing)) throw error;
    asking.abort();
    markAway(error);
    return null;
  }
}

/** Saves a file, or throws a `Problem` where a plain link would show the refusal as JSON. */
export async function download(path: string, name: string): Promise<void> {
  // This has no time limit, since a long history takes a while.
  const answer = fetch(path).then(async (response) =>
    response.ok
      ? { response, data: await response.blob() }
      : { response, error: await response.json() },
  );
  const href = URL.createObjectURL(await call<Blob>(answer));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

/** Returns the cursor in a list's `next` link. */
export const cursorIn = (next: string | null | undefined): string | undefined =>
  (next && new URL(next).searchParams.get("cursor")) || undefined;

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));
