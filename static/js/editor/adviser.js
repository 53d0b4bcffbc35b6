import { gettext } from "../language.js";
import { explain } from "../sync/api.js";
import { button, byId, html, redraw, setAttributes, svg } from "../view/dom.js";
import { sign } from "./advice-view.js";
import { showPicture } from "./picture.js";
import { post } from "./post.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Triple} from "../board/scene.js" */
/** @import {Look} from "./advice-view.js" */
/** @import {Draft} from "./draft.js" */

/**
 * @typedef {object} Advice See solvers/editing/advising.py.
 * @property {string} text
 * @property {Look | ""} look
 * @property {string[]} places
 * @property {string} picture
 * @property {Triple[]} marks
 * @property {number | null} points
 * @property {string} status
 */

/** Each with the rest before it, in ms: the dearer ones wait to see whether typing goes on. */
const QUESTIONS = { solutions: 30, places: 150, clues: 250 };
/** @type {Advice} */
const SILENCE = {
  text: "",
  look: "",
  places: [],
  picture: "",
  marks: [],
  points: null,
  status: "",
};

/** Asks the server about the draft, and gives up a question as soon as the draft changes. */
export class Adviser {
  /** @type {Advice[]} about the draft as it is now */
  heard = [];
  /** @type {{marks: Marks, cancel: AbortController} | null} */
  #asked = null;
  #busy = false;
  #switch = byId("advising", HTMLInputElement);
  #url;
  #draft;
  #changed;

  /**
   * @param {string} url
   * @param {Draft} draft
   * @param {() => void} changed
   */
  constructor(url, draft, changed) {
    this.#url = url;
    this.#draft = draft;
    this.#changed = changed;
    this.#switch.addEventListener("change", changed);
  }

  /** @param {boolean | null} whole whether the draft lacks nothing; null until it is reviewed */
  follow(whole) {
    const { marks } = this.#draft;
    const wanted = this.#switch.checked && whole !== false;
    if (this.#asked && (this.#asked.marks !== marks || !wanted)) {
      this.#asked.cancel.abort();
      this.#asked = null;
      this.heard = [];
    }
    if (!this.#asked) this.#busy = wanted;
    if (!this.#asked && wanted && whole) {
      this.#asked = { marks, cancel: new AbortController() };
      this.#ask(this.#asked.cancel.signal);
    }
    this.#show();
  }

  /** @param {AbortSignal} cancelled */
  async #ask(cancelled) {
    const draft = JSON.stringify(this.#draft.words);
    for (const [question, rest] of Object.entries(QUESTIONS)) {
      await new Promise((resolve) => setTimeout(resolve, rest));
      /** @type {Advice} */
      const advice = await post(this.#url, { draft, question }, cancelled).catch((error) => ({
        ...SILENCE,
        text: explain(error),
      }));
      if (cancelled.aborted) return;
      this.heard = [...this.heard, advice];
      this.#busy = question !== "clues" && !["", "unknown"].includes(advice.status);
      this.#changed();
      if (!this.#busy) return;
    }
  }

  #show() {
    const { heard } = this;
    const said = heard.filter(({ text }) => text);
    const waiting = this.#busy
      ? [said.length ? gettext("Looking further…") : gettext("Solving…")]
      : [];
    setAttributes(byId("advice"), { "aria-busy": this.#busy });
    redraw(byId("advice"), [said.map(({ text }) => text), waiting], () => [
      ...said.map((advice) => this.#line(advice)),
      ...waiting.map((text) => html("p", { class: "muted" }, text)),
    ]);
    showPicture(byId("solved"), heard.find(({ picture }) => picture)?.picture ?? "");
  }

  /** @param {Advice} advice */
  #line({ text, look, places, marks, points }) {
    const line = html("p", {}, text);
    const box = { viewBox: "-.55 -.55 1.1 1.1", "aria-hidden": "true" };
    if (look && places.length) line.prepend(svg("svg", box, sign(look)));
    const offer = (/** @type {string} */ label, /** @type {() => void} */ take) =>
      line.append(button({}, take, label));
    const field = document.getElementById("points");
    if (marks.length) {
      offer(gettext("Add it"), () => {
        this.#draft.change(marks);
        this.#changed();
        document.getElementById("board")?.focus({ preventScroll: true });
      });
    } else if (points && field instanceof HTMLInputElement) {
      offer(gettext("Use these points"), () => {
        field.value = String(points);
        field.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
    return line;
  }
}
