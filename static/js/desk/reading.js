import { Marks } from "../board/marks.js";
import { gettext, term } from "../language.js";
import { explain, getJson } from "../sync/api.js";
import { BoardView } from "../view/board.js";
import { byId, html } from "../view/dom.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Triple} from "../board/scene.js" */
/** @import {Session} from "../session.js" */
/** @typedef {{notation: string, readings: Triple[][], remarks: string[]}} Reading */

/** The dialog that shows what answer the marks are taken for, and not whether it is right. */
export class ReadingDialog {
  #dialog = byId("reading", HTMLDialogElement);
  /** @type {{editor: Editor, asked: boolean, views: BoardView[]} | null} */
  #subject = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId("open-reading").hidden = false;
    byId("open-reading").addEventListener("click", () => this.open());
  }

  open() {
    const { editor } = this.#session;
    if (!editor) return;
    this.#clear();
    this.#subject = { editor, asked: false, views: [] };
    this.#say(gettext("Waiting until your marks are saved…"));
    this.#dialog.showModal();
    this.show();
  }

  async show() {
    const { editor, listing, outbox } = this.#session;
    const subject = this.#subject;
    if (!subject) return;
    if (editor !== subject.editor || !listing || !this.#dialog.open) return this.#clear();
    if (subject.asked || outbox.size) return;
    subject.asked = true;
    /** @type {Reading | string} */
    const told = await getJson(`${this.#session.boardUrl(listing.slug)}reading/`).catch(explain);
    if (subject !== this.#subject) return;
    if (typeof told === "string") return this.#say(told);
    const trial = editor.trial.people.length
      ? [gettext("The marks of an open trial are left out.")]
      : [];
    this.#say(
      gettext("Your answer is read from %(notation)s.", { notation: term(told.notation) }),
      ...told.remarks,
      ...trial,
    );
    subject.views = told.readings.map((marks, index) => {
      const names = {
        id: `reading${index}`,
        label: gettext("Reading %(number)s", { number: index + 1 }),
      };
      const view = new BoardView(editor.geometry, names);
      view.show(Marks.of(marks));
      byId("readings").append(html("div", {}, view.element));
      return view;
    });
  }

  /** @param {...string} lines */
  #say(...lines) {
    byId("reading-words").replaceChildren(...lines.map((line) => html("p", {}, line)));
  }

  #clear() {
    for (const view of this.#subject?.views ?? []) view.remove();
    this.#subject = null;
    this.#dialog.close();
    byId("readings").replaceChildren();
  }
}
