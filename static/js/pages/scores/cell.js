/** One score: what is typed, what the server was last known to hold, and what is amiss. */

import { gettext } from "../../language.js";

export class Cell {
  /** Whether what is typed is ready to be sent. */
  due = false;
  /** @type {HTMLElement | null} */
  trouble = null;

  /**
   * @param {HTMLInputElement} input
   * @param {HTMLElement} troubles where a cell says what is amiss
   */
  constructor(input, troubles) {
    this.input = input;
    this.troubles = troubles;
    this.round = String(input.dataset.round);
    this.entrant = Number(input.dataset.entrant);
    this.stored = input.defaultValue;
  }

  get changed() {
    return this.input.value.trim() !== this.stored;
  }

  /** Half a number must not be sent. */
  typing() {
    this.#calm();
    this.due = false;
    this.input.classList.toggle("unsaved", this.changed);
  }

  commit() {
    this.#calm();
    this.due = this.changed;
    this.input.classList.toggle("unsaved", this.due);
  }

  revert() {
    this.input.value = this.stored;
    this.commit();
  }

  /**
   * @param {string} sent
   * @param {string} stored
   */
  saved(sent, stored) {
    this.stored = stored;
    if (this.input.value === sent) this.revert();
    else if (this.input !== document.activeElement) this.commit();
  }

  /**
   * A colleague's score is taken up, unless this person may be about to type over the old one.
   * @param {string} stored
   */
  hear(stored) {
    const inUse = this.changed || this.input === document.activeElement;
    if (inUse || stored === this.stored) return;
    this.stored = stored;
    this.revert();
  }

  /** @param {string} theirs */
  overtaken(theirs) {
    const [mine, kept] = [this.input.value.trim(), theirs || gettext("the blank")];
    this.#complain(
      theirs
        ? gettext("Someone else has entered %(theirs)s.", { theirs })
        : gettext("Someone else cleared it."),
      {
        [gettext("Keep %(score)s", { score: kept })]: () => this.revert(),
        [mine ? gettext("Change it to %(mine)s", { mine }) : gettext("Clear it")]: () =>
          this.commit(),
      },
    );
    this.stored = theirs;
  }

  /** @param {string} reason */
  refused(reason) {
    this.#complain(reason, {
      [gettext("Mend it")]: () => this.input.focus(),
      [this.stored ? gettext("Keep %(score)s", { score: this.stored }) : gettext("Leave it blank")]:
        () => this.revert(),
    });
  }

  /**
   * @param {string} message
   * @param {Record<string, () => void>} choices
   */
  #complain(message, choices) {
    this.#calm();
    this.due = false;
    this.input.setAttribute("aria-invalid", "true");
    this.trouble = Object.assign(document.createElement("p"), { className: "notice bad" });
    this.trouble.append(
      gettext("%(score)s is not saved. %(message)s", {
        score: this.input.getAttribute("aria-label"),
        message,
      }),
    );
    for (const [textContent, onclick] of Object.entries(choices)) {
      this.trouble.append(
        Object.assign(document.createElement("button"), { textContent, onclick }),
      );
    }
    this.troubles.append(this.trouble);
    if (document.activeElement?.closest("td")) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  }

  #calm() {
    this.trouble?.remove();
    this.trouble = null;
    this.input.removeAttribute("aria-invalid");
  }
}
