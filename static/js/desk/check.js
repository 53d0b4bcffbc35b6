import { gettext } from "../language.js";
import { explain, getJson } from "../sync/api.js";
import { byId } from "../view/dom.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Verdict} from "../types.js" */

/** The Check button. A verdict stays on show until the marks that it judged change. */
export class Checker {
  /** @type {string[]} The places of the broken rule on show. */
  faults = [];
  /** @type {{editor: Editor, marks: Marks, asked: boolean} | null} */
  #subject = null;
  #session;
  #notices;
  #changed;

  /**
   * @param {Session} session
   * @param {Notices} notices
   * @param {() => void} changed
   */
  constructor(session, notices, changed) {
    this.#session = session;
    this.#notices = notices;
    this.#changed = changed;
    byId("check").addEventListener("click", () => {
      const { editor, disconnected } = session;
      if (disconnected)
        notices.say("check", gettext("A check needs a connection."), { tone: "warn" });
      else if (editor) this.#subject = { editor, marks: editor.saved, asked: false };
      if (editor?.trial.people.length) {
        const text = gettext("A trial is open. Its marks are not checked until it is accepted.");
        notices.say("check-trial", text, { tone: "warn" });
      }
      changed();
    });
  }

  show() {
    const { editor, listing, outbox } = this.#session;
    byId("check").hidden = !editor || !this.#session.may("check");
    const subject = this.#subject;
    if (!subject) return;
    if (editor !== subject.editor || !listing || subject.marks.changesTo(editor.saved).length) {
      this.#subject = null;
      this.faults = [];
      this.#notices.dismiss("check");
    } else if (!subject.asked && !outbox.size) {
      // The server judges what it has, so the question waits for the last edit's answer.
      subject.asked = true;
      this.#ask(listing.slug);
    }
  }

  /** @param {string} puzzle */
  async #ask(puzzle) {
    const subject = this.#subject;
    /** @type {Verdict | string} */
    const verdict = await getJson(`${this.#session.boardUrl(puzzle)}verdict/`).catch(explain);
    if (subject !== this.#subject) return;
    if (typeof verdict === "string") {
      this.#notices.say("check", verdict, { tone: "warn" });
    } else if (verdict.correct) {
      this.#notices.say("check", gettext("Correct!"), { tone: "good", stays: true });
    } else {
      const [first] = verdict.violations;
      this.faults = first?.places ?? [];
      this.#notices.say(
        "check",
        gettext("Not solved yet. %(reason)s", { reason: first?.message ?? "" }),
        {
          tone: "bad",
          stays: true,
        },
      );
    }
    this.#changed();
  }
}
