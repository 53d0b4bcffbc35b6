/** A frame can only be late, so one that gives a little more time than we have is just slow. */
const LATENESS_MS = 900;

/** Follows the server's seconds on a monotonic clock. The device's time of day plays no part. */
export class Countdown {
  #now;
  /** @type {number | null} */
  #seconds = null;
  /** @type {number | null} When it reaches zero, if it is running. */
  #zeroAt = null;

  /** @param {() => number} now monotonic milliseconds */
  constructor(now) {
    this.#now = now;
  }

  /**
   * @param {number | null} seconds
   * @param {boolean} running
   */
  set(seconds, running) {
    this.#seconds = seconds;
    const zeroAt = running && seconds !== null ? this.#now() + seconds * 1000 : null;
    const gained = zeroAt !== null && this.#zeroAt !== null ? zeroAt - this.#zeroAt : 0;
    if (gained <= 0 || gained > LATENESS_MS) this.#zeroAt = zeroAt;
  }

  get seconds() {
    return this.#zeroAt === null ? this.#seconds : Math.max(0, (this.#zeroAt - this.#now()) / 1000);
  }
}
