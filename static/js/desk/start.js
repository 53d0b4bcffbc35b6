import { gettext, ngettext } from "../language.js";
import { send } from "../sync/api.js";
import { byId, setText } from "../view/dom.js";
import { formatSeconds, withZone } from "../view/times.js";

/** @import {Session} from "../session.js" */
/** @import {Confirmation} from "./confirmation.js" */

/** The lobby of a round with a window, where an entrant starts their own clock. */
export class Start {
  #session;

  /**
   * @param {Session} session
   * @param {Confirmation} confirmation
   */
  constructor(session, confirmation) {
    this.#session = session;
    const { api, team } = session.config;
    const warning = team
      ? gettext(
          "The puzzles appear and your whole team’s clock starts. You cannot pause it, or start again.",
        )
      : gettext("The puzzles appear and your clock starts. You cannot pause it, or start again.");
    byId("start").addEventListener("click", () =>
      confirmation.ask({
        title: gettext("Start the round?"),
        label: gettext("Start the clock"),
        final: { act: "start" },
        words: () => [warning, this.#allowance],
        possible: () => session.may("start"),
        perform: async () => session.setStatus(await send("POST", `${api}start/`)),
      }),
    );
  }

  get #allowance() {
    const { status } = this.#session;
    const seconds = status?.window?.seconds ?? 0;
    if (seconds < (status?.seconds_left ?? 0)) {
      const rest = seconds < 120 ? formatSeconds(seconds) : minutes(seconds - (seconds % 60));
      return gettext("The window is closing: if you start now, you get only about %(rest)s.", {
        rest,
      });
    }
    return gettext("If you start now, you get %(time)s.", {
      time: seconds % 60 ? formatSeconds(seconds) : minutes(seconds),
    });
  }

  show() {
    const window = this.#session.status?.window;
    byId("start").hidden = !window;
    if (!window) return;
    setText(
      byId("start-by"),
      gettext("You may start until %(time)s.", { time: withZone(window.closes_at) }),
    );
    setText(byId("start-allowance"), this.#allowance);
  }
}

/** @param {number} seconds */
function minutes(seconds) {
  return ngettext("%(count)s minute", "%(count)s minutes", seconds / 60);
}
