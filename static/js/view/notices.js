import { gettext } from "../language.js";
import { button, byId, html, setText } from "./dom.js";
import { listed } from "./wording.js";

/** @import {Session} from "../session.js" */
/** @import {Loss} from "../sync/boards.js" */

const BRIEF_MS = 10_000;

/** @type {Record<Loss["kind"], (values: import("../language.js").Values) => string>} */
const LOSSES = {
  skipped: (values) =>
    gettext("Skipped, because someone has changed them since: %(names)s in %(title)s.", values),
  late: (values) =>
    gettext(
      "These marks came after the clock had stopped, and do not count: %(names)s in %(title)s.",
      values,
    ),
  refused: (values) =>
    gettext("These marks could not be saved: %(names)s in %(title)s. %(reason)s", values),
};

/** Messages that float over the page, so that the board never shifts under a drag. */
export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /** @type {Map<string, Loss>} Kept until the solver dismisses them. */
  #losses = new Map();

  constructor() {
    // On a narrow screen they stand on the toolbar, however many rows it has.
    const toolbar = byId("toolbar");
    const place = () => byId("notices").style.setProperty("--floor", `${toolbar.offsetHeight}px`);
    new ResizeObserver(place).observe(toolbar);
  }

  /**
   * @param {string} key a later message with the same key replaces this one
   * @param {string} text
   * @param {{tone?: string, stays?: boolean, actions?: [string, () => void][],
   *   closed?: () => void}} [how]
   */
  say(key, text, { tone = "", stays = false, actions = [], closed } = {}) {
    this.#shown.get(key)?.remove();
    const notice = html("div", { class: `notice ${tone}` }, html("p", {}, text));
    const close = () => {
      if (this.#shown.get(key) === notice) this.dismiss(key);
      closed?.();
    };
    for (const [label, act] of actions) {
      notice.append(button({}, act, label));
      notice.lastChild?.addEventListener("click", close);
    }
    notice.append(button({ "aria-label": gettext("Dismiss"), class: "quiet" }, close, "×"));
    this.#shown.set(key, notice);
    byId("notices").append(notice);
    if (!stays) setTimeout(close, BRIEF_MS);
  }

  /** @param {string} key */
  dismiss(key) {
    this.#shown.get(key)?.remove();
    this.#shown.delete(key);
    this.#losses.delete(key);
  }

  /** The clock is open again, so the late marks are on their way after all. */
  dismissLate() {
    for (const [key, { kind }] of this.#losses) if (kind === "late") this.dismiss(key);
  }

  /** @param {Loss} loss */
  addLoss(loss) {
    const key = `${loss.kind} ${loss.puzzle}`;
    const places = new Set([...(this.#losses.get(key)?.places ?? []), ...loss.places]);
    this.#losses.set(key, { ...loss, places: [...places] });
  }

  /**
   * Losses are worded here, since a puzzle's names may be fetched after its edits are answered.
   * @param {Session} session
   */
  showLosses(session) {
    for (const [key, { kind, puzzle, places, reason }] of this.#losses) {
      const title = session.catalogue.listings?.find(({ slug }) => slug === puzzle)?.title;
      const geometry = session.editorOf(puzzle)?.geometry;
      const names = listed(places.map((place) => geometry?.name(place) ?? place));
      const text = LOSSES[kind]({ names, title: title ?? puzzle, reason });
      const line = this.#shown.get(key)?.firstElementChild;
      if (line) setText(line, text);
      else this.say(key, text, { tone: kind === "skipped" ? "warn" : "bad", stays: true });
    }
  }
}
