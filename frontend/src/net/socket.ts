/** This socket comes back by itself, with backoff. */

import { language } from "../words/messages";
import { noteSocket } from "./api";
import { Heartbeat } from "./heartbeat";
import type { Shapes } from "./types";

export interface Frame {
  type: string;
}

/** Codes from here up are the server's own refusals, which another try would only repeat. */
const REFUSED = 4000;

/** Waits are spread out, so that a restarted server is not met by everyone at once. */
export const backoff = (failures: number): number =>
  Math.min(500 * 2 ** failures, 15_000) * (0.5 + Math.random() / 2);

export class LiveSocket<T extends Frame> {
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new AbortController();
  private readonly heartbeat = new Heartbeat(
    () => this.send({ type: "ping" }),
    () => {
      noteSocket("closed");
      this.renew();
      this.onDrop(false);
    },
  );

  constructor(
    private readonly path: string,
    private readonly onFrame: (frame: T) => void,
    private readonly onDrop: (isRefused: boolean) => void = () => {},
  ) {
    this.connect();
    const wake = () => this.socket || document.hidden || this.connect();
    addEventListener("online", wake, this.listeners);
    document.addEventListener("visibilitychange", wake, this.listeners);
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Says whether there was a connection to send it on. */
  send(frame: Shapes["ActionsFrame" | "PingFrame"]): boolean {
    if (!this.isOpen) return false;
    this.socket?.send(JSON.stringify(frame));
    return true;
  }

  /** Gives up on a connection that has gone quiet, and makes another. */
  renew(): void {
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), backoff(this.failures++));
  }

  close(): void {
    this.listeners.abort();
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const asked = `${this.path.includes("?") ? "&" : "?"}language=${language}`;
    const path = language === "en" ? this.path : this.path + asked;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/${path}`);
    this.socket = socket;
    this.heartbeat.restart(this.failures);
    socket.onopen = () => noteSocket("opened");
    socket.onmessage = ({ data }) => {
      this.heartbeat.restart();
      const frame: T = JSON.parse(data);
      if (frame.type !== "error") this.failures = 0;
      this.onFrame(frame);
    };
    socket.onclose = ({ code }) => {
      noteSocket("closed");
      if (code >= REFUSED) this.hangUp();
      else this.renew();
      this.onDrop(code >= REFUSED);
    };
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.heartbeat.stop();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
