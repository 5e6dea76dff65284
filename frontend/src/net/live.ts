/**
 * Keeps what a page shows true. It reads once, follows a socket, and reads again after sleep, a
 * gap in the socket, a failure that may pass, or the moment at which the answer runs out. While
 * its socket does not open, as behind some proxies, it polls.
 */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { asProblem, type Problem } from "./api";
import { watchPresence } from "./presence";
import { backoff, type Frame, LiveSocket } from "./socket";

/** A restart drops every socket at once, and their pages must not all ask at once. */
const AFTER_GAP_MS = 5000;
const CHECK_SOCKET_MS = 5000;
const POLL_MS = 8000;

export interface Source<T, F extends Frame> {
  read(): Promise<T>;
  socket?: {
    /** Frames of this type are followed. Each holds a whole state, so only the newest matters. */
    type: F["type"];
    path(data: T): string | undefined;
    apply(data: T, frame: F): T;
    /** A page that most people only pass through waits this long to connect. */
    delayMs?: number;
  };
  expiresInMs?(data: T): number | undefined;
}

interface State<T, F> {
  data?: T;
  /** With `data`, it means that what is shown may be out of date. */
  problem?: Problem;
  frame?: F;
  /** The data was read while the socket was down, so no frame will tell of its changes. */
  isPolled?: true;
}

type Timer = ReturnType<typeof setTimeout>;

export class Live<T, F extends Frame = Frame> {
  readonly state = signal<State<T, F>>({});

  private reads = 0;
  private failures = 0;
  private next?: { at: number; timer: Timer };
  private following?: { path: string; isDown(): boolean; stop(): void };
  private heardDuringRead?: F;
  private stopWatching = () => {};

  constructor(private readonly source: Source<T, F>) {}

  start(): void {
    this.stopWatching = watchPresence(
      () => this.unfollow(),
      () => {
        this.unfollow(); // A socket that slept may be dead without having closed.
        this.read();
      },
    );
    this.read();
  }

  close(): void {
    this.reads++;
    this.stopWatching();
    this.cancelNext();
    this.unfollow();
  }

  /** Keeps showing what there is until the new answer comes. */
  readonly reload = (): void => {
    this.state.value = { ...this.state.peek(), problem: undefined };
    this.read();
  };

  /** Reads again once, however often it is asked, and at a time that other pages do not share. */
  readonly reloadInAbout = (ms: number): void => {
    if (!this.next || this.next.at > performance.now() + 1.5 * ms) {
      this.reloadIn(ms * (0.5 + Math.random()));
    }
  };

  private read(): void {
    const read = ++this.reads;
    this.cancelNext();
    this.heardDuringRead = undefined;
    this.source.read().then(
      (data) => read === this.reads && this.accept(data),
      (error) => read === this.reads && this.fail(asProblem(error)),
    );
  }

  private reloadIn(ms: number): void {
    const at = performance.now() + ms;
    if (this.next && this.next.at <= at) return;
    this.cancelNext();
    // A hidden page reads when it is shown again.
    this.next = { at, timer: setTimeout(() => document.hidden || this.read(), ms) };
  }

  private cancelNext(): void {
    clearTimeout(this.next?.timer);
    this.next = undefined;
  }

  private accept(data: T): void {
    this.failures = 0;
    const path = this.source.socket?.path(data);
    const isSameSocket = path === this.following?.path;
    const frame = isSameSocket ? this.state.peek().frame : undefined;
    // The last frame of a socket that is down is older than this answer.
    const isPolled = isSameSocket && this.following?.isDown();
    this.state.value = isPolled ? { data, isPolled } : { data, frame };
    if (!isSameSocket) {
      this.unfollow();
      if (path && !document.hidden) this.follow(path);
    } else if (this.heardDuringRead) {
      this.show(this.heardDuringRead); // The answer may be the older of the two.
    }
    const left = this.source.expiresInMs?.(data);
    if (left !== undefined) this.reloadIn(left);
  }

  private fail(problem: Problem): void {
    if (problem.isPassing) {
      this.state.value = { ...this.state.peek(), problem };
      this.reloadIn(backoff(this.failures++));
    } else {
      this.state.value = { problem };
      this.unfollow();
    }
  }

  private follow(path: string): void {
    let socket: LiveSocket<F> | undefined;
    let hasGap = false;
    const hear = (frame: F) => {
      if (frame.type !== this.source.socket?.type) return;
      if (hasGap) this.reloadInAbout(AFTER_GAP_MS);
      hasGap = false;
      this.heardDuringRead = frame;
      this.show(frame);
    };
    const drop = (isRefused: boolean) => {
      hasGap = true;
      if (isRefused) this.read(); // The read then says why.
    };
    const timer = setTimeout(() => {
      socket = new LiveSocket(path, hear, drop);
    }, this.source.socket?.delayMs);
    const isDown = () => socket?.isOpen === false;
    const checks = setInterval(() => isDown() && this.reloadInAbout(POLL_MS), CHECK_SOCKET_MS);
    const stop = () => {
      clearTimeout(timer);
      clearInterval(checks);
      socket?.close();
    };
    this.following = { path, isDown, stop };
  }

  private unfollow(): void {
    this.following?.stop();
    this.following = undefined;
  }

  private show(frame: F): void {
    const state = this.state.peek();
    this.state.value = { ...state, data: this.source.socket?.apply(state.data as T, frame), frame };
  }
}

/** `source` is taken afresh only when `inputs` change. */
export function useLive<T, F extends Frame = Frame>(source: Source<T, F>, inputs: unknown[]) {
  const live = useMemo(() => new Live(source), [JSON.stringify(inputs)]);
  useLayoutEffect(() => {
    live.start();
    return () => live.close();
  }, [live]);
  return { ...live.state.value, reload: live.reload, reloadInAbout: live.reloadInAbout };
}
