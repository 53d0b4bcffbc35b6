import { gettext } from "../language.js";
import { explain } from "../sync/api.js";
import { byId, html, redraw, setText } from "../view/dom.js";

/** @import {Session} from "../session.js" */
/** @import {Act, Proposal, Votes} from "./votes.js" */

/**
 * @typedef {object} Step Something that a solver is asked about first.
 * @property {string} title
 * @property {string} label of the button that does it
 * @property {() => (string | string[])[]} words paragraphs and lists, which are kept current
 * @property {() => boolean} possible the dialog closes once it is not
 * @property {() => Promise<void>} perform
 * @property {{act: Act, puzzle?: string}} [final] given if it cannot be undone
 */

/**
 * The dialog that asks. Before a step that cannot be undone it delivers this browser's edits, lets
 * teammates object, and waits for theirs.
 */
export class Confirmation {
  #dialog = byId("confirm", HTMLDialogElement);
  #yes = byId("confirm-yes", HTMLButtonElement);
  #no = byId("confirm-no", HTMLButtonElement);
  /** @type {Step | null} */
  #step = null;
  /** @type {"asking" | "saving" | "voting" | "sending"} */
  #stage = "asking";
  #trouble = "";
  #session;
  #votes;
  #changed;

  /**
   * @param {Session} session
   * @param {Votes} votes
   * @param {() => void} changed
   */
  constructor(session, votes, changed) {
    this.#session = session;
    this.#votes = votes;
    this.#changed = changed;
    this.#yes.addEventListener("click", () => {
      [this.#stage, this.#trouble] = ["saving", ""];
      changed();
    });
    // A request that has left cannot be called back.
    this.#dialog.addEventListener("cancel", (event) => {
      if (this.#stage === "sending") event.preventDefault();
    });
  }

  /** @param {Step} step */
  ask(step) {
    this.#close();
    this.#step = step;
    setText(byId("confirm-title"), step.title);
    setText(this.#yes, step.label);
    this.#dialog.showModal();
    this.show();
    this.#no.focus();
  }

  show() {
    const step = this.#step;
    if (!step) return;
    if (!this.#dialog.open || !step.possible()) return this.#close();
    const progress = this.#advance(step);
    const words = step.words();
    redraw(byId("confirm-words"), words, () =>
      words.map((part) =>
        typeof part === "string"
          ? html("p", {}, part)
          : html("ul", {}, ...part.map((item) => html("li", {}, item))),
      ),
    );
    const status = byId("confirm-status");
    setText(status, this.#trouble || progress);
    status.className = this.#trouble ? "notice bad" : progress ? "notice" : "";
    this.#yes.disabled = this.#stage !== "asking";
    this.#no.disabled = this.#stage === "sending";
  }

  /**
   * @param {Step} step
   * @returns {string} what is being waited for
   */
  #advance(step) {
    const { outbox, link } = this.#session;
    if (this.#stage === "saving") {
      const { final } = step;
      const inTeam = final && this.#session.may("talk");
      if (!link.up && (inTeam || (final && outbox.size)))
        return gettext("Waiting for the connection…");
      if (final && outbox.size) return gettext("Saving your marks…");
      if (inTeam) {
        this.#votes.propose(final.act, final.puzzle ?? null);
        this.#stage = "voting";
      } else {
        this.#send(step);
      }
    }
    if (this.#stage === "voting" && this.#votes.mine) return this.#count(step, this.#votes.mine);
    return this.#stage === "sending" ? gettext("Sending…") : "";
  }

  /**
   * @param {Step} step
   * @param {Proposal} proposal
   */
  #count(step, { stage, objector, until }) {
    if (objector) this.#fail(gettext("%(objector)s objects, so nothing was done.", { objector }));
    else if (!this.#session.link.up)
      this.#fail(gettext("The connection broke, so nothing was done."));
    else if (stage === "passed") this.#send(step);
    else if (stage === "last_call") return gettext("Collecting your teammates’ last marks…");
    else
      return gettext("Your teammates may object: %(seconds)s", {
        seconds: Math.ceil((until - this.#session.now()) / 1000),
      });
    return gettext("Sending…");
  }

  /** @param {Step} step */
  async #send(step) {
    this.#stage = "sending";
    const trouble = await step.perform().then(() => "", explain);
    if (step === this.#step) {
      if (trouble) this.#fail(trouble);
      else this.#close();
    }
    this.#changed();
  }

  /** @param {string} trouble */
  #fail(trouble) {
    this.#votes.end();
    [this.#stage, this.#trouble] = ["asking", trouble];
  }

  #close() {
    this.#fail("");
    this.#step = null;
    this.#dialog.close();
  }
}
