import { gettext, ngettext } from "../language.js";
import { explain, send } from "../sync/api.js";
import { byId, setText } from "../view/dom.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */

/** Bringing an individual round to this browser. */
export class Takeover {
  /** Only a page that is opened on a running round takes it unasked, and not one left idle. */
  #unasked;
  #session;
  #notices;

  /**
   * @param {Session} session
   * @param {Notices} notices
   */
  constructor(session, notices) {
    this.#session = session;
    this.#notices = notices;
    this.#unasked = session.config.running;
    byId("take-over").addEventListener("click", () => this.#take());
  }

  show() {
    const { attempt, outbox, elsewhere } = this.#session;
    if (this.#unasked && attempt.value) {
      this.#unasked = false;
      if (elsewhere && attempt.value.browser === "new" && !document.hidden) this.#take();
    }
    byId("take-over").hidden = false;
    if (elsewhere) this.#notices.dismiss("browser");
    const waiting = ngettext(
      "%(count)s edit made here will then be sent.",
      "%(count)s edits made here will then be sent.",
      outbox.size,
    );
    setText(byId("take-over-edits"), outbox.size ? waiting : "");
  }

  async #take() {
    const { attempt, config } = this.#session;
    try {
      attempt.refresh(await send("POST", `${config.api}browser/`));
      const text = gettext(
        "The round now goes on in this browser. The judges can see that it moved.",
      );
      this.#notices.say("browser", text);
    } catch (error) {
      this.#notices.say("browser-trouble", explain(error), { tone: "bad" });
    }
  }
}
