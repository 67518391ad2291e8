import { CLOSE_REFUSED, PROTOCOL } from "./protocol.js";

/** @import { Incoming, Outgoing, Refusal } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(message: Incoming) => void} message
 * @property {(isOnline: boolean) => void} status
 * @property {(refusal: Refusal | null) => void} refused The socket stays shut until `open`.
 */

const PING_MS = 2500;
const SILENCE_MS = 4000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** A room's socket. It reconnects by itself, and notices wifi that goes with no close. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Refusal | null} */
  #lastRefusal = null;
  #tab = Math.random().toString(36).slice(2);
  #isOnline = false;
  #isRetry = false;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #pingTimer = 0;
  #silenceTimer = 0;
  #listener;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.path = path;
    this.#listener = listener;
  }

  /** Connects, taking the seat from any other tab. */
  open() {
    this.#isRetry = false;
    this.#connect();
  }

  /** Skips the wait before the next try, as when the phone wakes. */
  hurry() {
    if (this.#retryTimer) this.#connect();
  }

  /** @param {Outgoing} message */
  send(message) {
    if (!this.#isOnline || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    this.#drop();
    const url = `${location.protocol.replace("http", "ws")}//${location.host}${this.path}`;
    const socket = new WebSocket(`${url}?tab=${this.#tab}${this.#isRetry ? "&retry=1" : ""}`);
    this.#socket = socket;
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      if (code !== CLOSE_REFUSED) return this.#retry();
      this.#drop();
      this.#listener.refused(this.#lastRefusal);
    };
    this.#expectAnswer();
  }

  /** @param {Incoming} message */
  #receive(message) {
    clearTimeout(this.#silenceTimer);
    clearTimeout(this.#pingTimer);
    this.#pingTimer = setTimeout(() => {
      this.send({ type: "ping" });
      this.#expectAnswer();
    }, PING_MS);
    if (message.type === "error") this.#lastRefusal = message;
    // The server has been upgraded. The seat is in the cookie, and the outbox is stored.
    if (message.type === "snapshot" && message.protocol !== PROTOCOL) {
      this.#drop();
      return location.reload();
    }
    if (message.type === "snapshot" && !this.#isOnline) {
      this.#isOnline = this.#isRetry = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.status(true);
    }
    this.#listener.message(message);
  }

  #expectAnswer() {
    this.#silenceTimer = setTimeout(() => this.#retry(0), SILENCE_MS);
  }

  /** Jitter keeps a roomful of phones from all coming back in one instant. */
  #retry(waitMs = this.#retryMs * (0.5 + Math.random() / 2)) {
    this.#drop();
    this.#listener.status(false);
    this.#retryTimer = setTimeout(() => this.#connect(), waitMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #drop() {
    for (const timer of [this.#retryTimer, this.#pingTimer, this.#silenceTimer])
      clearTimeout(timer);
    this.#retryTimer = 0;
    this.#isOnline = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
