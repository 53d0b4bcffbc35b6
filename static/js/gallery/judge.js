/** @import {Marks} from "../board/marks.js" */
/** @import {Triple} from "../board/scene.js" */
/** @import {Verdict} from "../types.js" */

const PAUSE_MS = 250;
const RETRY_MS = 3000;

/** Asks for a verdict shortly after each change, and holds only that of the present marks. */
export class Judge {
  /** @type {Verdict | null} */
  verdict = null;
  /** Whether the last request failed. It is then made again. */
  failed = false;
  /** @type {Marks | null} */
  #subject = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #ask;
  #changed;

  /**
   * @param {(marks: Triple[]) => Promise<Verdict>} ask
   * @param {() => void} changed
   */
  constructor(ask, changed) {
    this.#ask = ask;
    this.#changed = changed;
  }

  /** @param {Marks} marks */
  consider(marks) {
    if (marks === this.#subject) return;
    this.#subject = marks;
    this.verdict = null;
    this.#schedule(marks, PAUSE_MS);
  }

  /**
   * @param {Marks} marks
   * @param {number} delay
   */
  #schedule(marks, delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const verdict = await this.#ask(marks.triples()).catch(() => null);
      if (marks !== this.#subject) return;
      this.verdict = verdict;
      this.failed = !verdict;
      if (!verdict) this.#schedule(marks, RETRY_MS);
      this.#changed();
    }, delay);
  }
}
