/**
 * One JSON object from the socket. docs/reference/api.md lists the types and their fields.
 * @typedef {{type: string} & Record<string, any>} Frame
 */

/** Two heartbeats missed, and some grace. */
const SILENCE_MS = 12_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 6_000;

/** A socket that notices when it has died or stalled, and comes back by itself. */
export class Link {
  /** Whether the server has been heard on the present socket. */
  up = false;
  /** Whether the server last took this browser for another person than the page's own. */
  usurped = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #retryAt = 0;
  #failures = 0;
  #world;

  /**
   * @param {object} world
   * @param {number} world.person whom the page was loaded for
   * @param {() => WebSocket} world.open
   * @param {() => number} world.now monotonic milliseconds
   * @param {() => number} world.random
   * @param {(frame: Frame) => void} world.heard
   * @param {() => void} world.lost called for each socket that fails
   */
  constructor(world) {
    this.#world = world;
  }

  /** Call this a few times a second. */
  tick() {
    const now = this.#world.now();
    if (this.#socket && now - this.#heardAt > SILENCE_MS) this.drop();
    else if (!this.#socket && now >= this.#retryAt) this.#connect();
  }

  /** @param {Frame} frame */
  send(frame) {
    if (this.up) this.#socket?.send(JSON.stringify(frame));
  }

  /** Stop waiting, since the network seems to be back. */
  hurry() {
    this.#retryAt = 0;
  }

  drop() {
    const socket = this.#socket;
    if (!socket) return;
    // A stalled socket may take minutes to close, and must not speak in the meantime.
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    this.up = false;
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps a hall of solvers from returning to a restarted server all at once.
    this.#retryAt = this.#world.now() + longest * (0.25 + 0.75 * this.#world.random());
    this.#world.lost();
  }

  #connect() {
    const socket = this.#world.open();
    this.#socket = socket;
    this.#heardAt = this.#world.now();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "hello") this.usurped = frame.person !== this.#world.person;
      if (this.usurped) {
        // Waiting edits would land on the other person's board. Retries notice the owner's return.
        this.drop();
        return;
      }
      this.#heardAt = this.#world.now();
      this.up = true;
      // Only a socket that lasts counts as a success, or a flapping one would never back off.
      if (frame.type === "heartbeat") this.#failures = 0;
      this.#world.heard(frame);
    };
  }
}
