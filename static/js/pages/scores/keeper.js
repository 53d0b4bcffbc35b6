/** Sends what is typed and fetches what others type, one request at a time so that none cross. */

import { gettext } from "../../language.js";
import { csrfToken } from "../../sync/api.js";

/** @import {Cell} from "./cell.js" */
/** @typedef {{round: string, entrant: number, points?: number | null, reason?: string}} Item */

const POLL_MS = 4000;
const TIMEOUT_MS = 15_000;
const BATCH = 2000;

/** @param {{round: string, entrant: number}} cell */
const keyOf = ({ round, entrant }) => `${round}/${entrant}`;
/** @param {Item[]} items */
const byKey = (items) => new Map(items.map((item) => [keyOf(item), item]));
/** @param {Item} [item] */
const textOf = (item) => String(item?.points ?? "");

export class Keeper {
  /** Why the last request failed, if it did. */
  failure = "";
  #wake = () => {};

  /**
   * @param {Cell[]} cells
   * @param {string} url
   * @param {() => void} moved called after each request
   */
  constructor(cells, url, moved) {
    this.cells = cells;
    this.url = url;
    this.moved = moved;
  }

  nudge() {
    if (this.cells.some((cell) => cell.due)) this.#wake();
  }

  async run() {
    for (;;) {
      if (this.failure || !this.cells.some((cell) => cell.due)) {
        await new Promise((wake) => {
          this.#wake = () => wake(null);
          setTimeout(wake, POLL_MS);
        });
      }
      const due = this.cells.filter((cell) => cell.due).slice(0, BATCH);
      try {
        if (due.length) await this.#send(due);
        else if (!document.hidden) await this.#poll();
        this.failure = "";
      } catch (error) {
        const signedOut = error instanceof Error && error.cause === 401;
        this.failure = signedOut
          ? gettext("Sign in again, in another tab")
          : gettext("The server does not answer");
      }
      this.moved();
    }
  }

  /**
   * @param {string} query
   * @param {object} [body]
   */
  async #ask(query, body) {
    const reply = await fetch(this.url + query, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (reply.status === 401 || reply.status >= 500) throw new Error("", { cause: reply.status });
    return reply.json();
  }

  /** @param {Cell[]} due */
  async #send(due) {
    const scores = due.map(({ round, entrant, input, stored }) => {
      return { round, entrant, points: input.value, was: stored };
    });
    const reply = await this.#ask("", { scores });
    const named = byKey(reply.scores ?? reply.overtaken ?? reply.faults ?? []);
    // A refusal that names cells leaves the others due, and they go again without those.
    for (const [index, cell] of due.entries()) {
      const item = named.get(keyOf(cell));
      if (reply.scores) cell.saved(scores[index].points, textOf(item));
      else if (item && reply.overtaken) cell.overtaken(textOf(item));
      else if (item || !named.size) cell.refused(item?.reason ?? reply.detail);
    }
  }

  async #poll() {
    const rounds = new Set(this.cells.map((cell) => cell.round));
    const query = new URLSearchParams([...rounds].map((round) => ["round", round]));
    const stored = byKey((await this.#ask(`?${query}`)).scores);
    for (const cell of this.cells) cell.hear(textOf(stored.get(keyOf(cell))));
  }
}
