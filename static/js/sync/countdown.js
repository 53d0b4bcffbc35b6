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

/**
 * Such as 4:05 or 1:30:00. It rounds up, so that 0:00 means that time is over.
 * @param {number} seconds
 */
export function formatSeconds(seconds) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  /** @param {number} number */
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
