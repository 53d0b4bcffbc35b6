import { gettext } from "../language.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Read} from "./read.js" */

/** Tells a solver who can still act on it that a puzzle or its note has changed, or is cancelled. */
export class Corrections {
  /** @type {Map<string, {version: number, note: string, cancelled: boolean}>} */
  #told = new Map();
  #session;
  #notices;
  #read;
  #goTo;

  /**
   * @param {Session} session
   * @param {Notices} notices
   * @param {Read} read
   * @param {(puzzle: string) => void} goTo
   */
  constructor(session, notices, read, goTo) {
    this.#session = session;
    this.#notices = notices;
    this.#read = read;
    this.#goTo = goTo;
  }

  show() {
    const { attempt, catalogue, config, listings, editable } = this.#session;
    for (const { slug, title, note } of editable && !config.copy ? listings : []) {
      const puzzle = catalogue.puzzles.get(slug);
      if (!puzzle) continue;
      const told = this.#told.get(slug) ?? { version: 1, note, cancelled: false };
      const cancelled = attempt.value?.cancelled.includes(slug) ?? told.cancelled;
      this.#told.set(slug, { version: puzzle.version, note, cancelled });
      if (cancelled !== told.cancelled) {
        const gone = gettext(
          "%(title)s is cancelled. It earns no points, and no bonus depends on it.",
          { title },
        );
        this.#say(
          `cancelled ${slug}`,
          slug,
          cancelled ? gone : gettext("%(title)s counts again.", { title }),
        );
      }
      if (note !== told.note) {
        const text = note
          ? gettext("A note on %(title)s: %(note)s", { title, note })
          : gettext("The note on %(title)s is withdrawn.", { title });
        this.#say(`note ${slug}`, slug, text);
      }
      const key = `correction ${config.storageKey} ${slug} ${puzzle.version}`;
      if (puzzle.version === told.version || this.#read.has(key)) continue;
      const reason = puzzle.corrections.at(-1)?.reason ?? "";
      const text = gettext(
        "%(title)s has been corrected, and your marks are kept. The reason: %(reason)s",
        { title, reason },
      );
      this.#say(`correction ${slug}`, slug, text, () => this.#read.add(key));
    }
  }

  /**
   * @param {string} key
   * @param {string} puzzle
   * @param {string} text
   * @param {() => void} [closed]
   */
  #say(key, puzzle, text, closed) {
    /** @type {[string, () => void][]} */
    const actions = [[gettext("Show"), () => this.#goTo(puzzle)]];
    const away = this.#session.listing?.slug !== puzzle;
    this.#notices.say(key, text, {
      tone: "warn",
      stays: true,
      actions: away ? actions : [],
      closed,
    });
  }
}
