import { Marks, placesOf } from "../board/marks.js";
import { gettext, ngettext } from "../language.js";
import { explain, getJson } from "../sync/api.js";
import { BoardView } from "../view/board.js";
import { button, byId, html, setAttributes, setText } from "../view/dom.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Session} from "../session.js" */
/** @typedef {{seq: number, by: string, seconds_ago: number, marks: number}} State */

/** The dialog in which a solver looks at earlier states of a board and brings one back. */
export class HistoryDialog {
  #dialog = byId("history", HTMLDialogElement);
  #restore = byId("restore", HTMLButtonElement);
  /** @type {BoardView | null} */
  #preview = null;
  /** @type {Marks | null} */
  #chosen = null;
  /** Tells the answer to the latest request from those that it has overtaken. */
  #requests = 0;
  /** @type {Editor | null} */
  #editor = null;
  #session;

  /**
   * @param {Session} session
   * @param {(text: string) => void} done
   */
  constructor(session, done) {
    this.#session = session;
    byId("open-history").addEventListener("click", () => this.open());
    this.#dialog.addEventListener("close", () => {
      if (!this.#dialog.open) this.close();
    });
    this.#restore.addEventListener("click", () => {
      const changed = this.#chosen && session.editor?.restore(this.#chosen);
      this.close();
      done(
        changed
          ? gettext("Restored for the whole team. Undo takes it back.")
          : gettext("Nothing differs."),
      );
    });
  }

  show() {
    const { editor, editable, listing, attempt } = this.#session;
    const solved = listing && attempt.value?.checks[listing.slug]?.correct;
    byId("open-history").hidden = !editable || Boolean(solved);
    if (this.#dialog.open && (!editable || editor !== this.#editor)) this.close();
    this.#editor = editor;
  }

  async open() {
    const { editor, listing } = this.#session;
    if (!editor || !listing) return;
    const url = this.#session.boardUrl(listing.slug);
    this.#dialog.showModal();
    /** @type {{states: State[]} | null} */
    const history = await this.#fetch(`${url}history/`);
    if (!history) return;
    this.#preview = new BoardView(editor.geometry, {
      id: "preview",
      label: gettext("The earlier state"),
    });
    this.#preview.show(editor.saved);
    byId("history-preview").append(this.#preview.element);
    const rows = [
      ...history.states.map(({ seq, by, seconds_ago, marks }) => ({
        seq,
        when: ago(seconds_ago),
        what: ngettext("%(by)s changed %(count)s place", "%(by)s changed %(count)s places", marks, {
          by,
        }),
      })),
      { seq: 0, when: gettext("The start"), what: gettext("Before any edit") },
    ];
    const buttons = rows.map(({ seq, when, what }) => {
      const choose = () => this.#choose(editor, `${url}?seq=${seq}`, row);
      const row = button({}, choose, html("b", {}, when), " ", html("span", {}, what));
      return row;
    });
    byId("history-states").replaceChildren(...buttons);
    setText(byId("history-note"), gettext("Choose a state to see it."));
  }

  close() {
    this.#requests++;
    this.#dialog.close();
    this.#preview?.remove();
    this.#preview = this.#chosen = null;
    byId("history-states").replaceChildren();
  }

  /**
   * @param {Editor} editor
   * @param {string} url
   * @param {Element} row
   */
  async #choose(editor, url, row) {
    for (const other of byId("history-states").children) {
      setAttributes(other, { "aria-current": other === row || null });
    }
    const board = await this.#fetch(url);
    if (!board) return;
    this.#chosen = Marks.of(board.marks);
    this.#preview?.show(this.#chosen);
    const places = placesOf(editor.changesTo(this.#chosen)).length;
    setText(
      byId("history-note"),
      ngettext(
        "It differs from the board in %(count)s place.",
        "It differs from the board in %(count)s places.",
        places,
      ),
    );
    this.#restore.disabled = !places;
  }

  /**
   * @param {string} url
   * @returns {Promise<any>} null if the request failed or is no longer wanted
   */
  async #fetch(url) {
    const request = ++this.#requests;
    this.#restore.disabled = true;
    setText(byId("history-note"), gettext("Loading…"));
    try {
      const answer = await getJson(url);
      return request === this.#requests ? answer : null;
    } catch (error) {
      if (request === this.#requests) setText(byId("history-note"), explain(error));
      return null;
    }
  }
}

/** @param {number} seconds */
function ago(seconds) {
  if (seconds < 60) return gettext("%(seconds)s s ago", { seconds: Math.round(seconds) });
  if (seconds < 7200) return gettext("%(minutes)s min ago", { minutes: Math.round(seconds / 60) });
  return gettext("%(hours)s h ago", { hours: Math.round(seconds / 3600) });
}
