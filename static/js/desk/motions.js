import { gettext } from "../language.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Motion, Votes} from "./votes.js" */

/** What teammates are about to do for the whole team, with the chance to object. */
export class MotionsView {
  /** @type {Map<string, string>} The text on show for each. */
  #shown = new Map();
  #session;
  #notices;
  #votes;

  /**
   * @param {Session} session
   * @param {Notices} notices
   * @param {Votes} votes
   */
  constructor(session, notices, votes) {
    this.#session = session;
    this.#notices = notices;
    this.#votes = votes;
  }

  show() {
    const session = this.#session;
    const motions = [...this.#votes.theirs.values()].filter(({ answer }) => answer !== "object");
    // What is written after "saved" was said would come too late. A drag may end first.
    const collecting = motions.filter(({ lastCall }) => lastCall && !session.inHand?.stroke);
    session.held = collecting.map(({ puzzle }) => puzzle);
    for (const id of this.#shown.keys()) {
      if (motions.some((motion) => motion.id === id)) continue;
      this.#shown.delete(id);
      this.#notices.dismiss(id);
    }
    for (const motion of motions) this.#tell(motion);
  }

  /** @param {Motion} motion */
  #tell(motion) {
    const { id, by, act, puzzle, lastCall } = motion;
    const title = this.#session.listings.find(({ slug }) => slug === puzzle)?.title ?? puzzle;
    const when = lastCall ? gettext("now") : gettext("in a few seconds");
    const values = { by, title, when };
    const text = {
      start: gettext(
        "%(by)s will start the clock for the team %(when)s. It cannot be undone.",
        values,
      ),
      check: gettext(
        "%(by)s will check %(title)s for the team %(when)s. It cannot be undone.",
        values,
      ),
      hand_in: gettext(
        "%(by)s will hand in the puzzles for the team %(when)s. It cannot be undone.",
        values,
      ),
      finish: gettext(
        "%(by)s will declare Finished for the team %(when)s. It cannot be undone.",
        values,
      ),
    }[act];
    if (this.#shown.get(id) === text) return;
    this.#shown.set(id, text);
    /** @type {[string, () => void][]} */
    const actions = [
      [gettext("Object"), () => this.#votes.answer(motion, "object")],
      [gettext("Agree"), () => this.#votes.answer(motion, "agree")],
    ];
    const how = { tone: "warn urgent", stays: true };
    this.#notices.say(id, text, { ...how, actions: lastCall ? [] : actions });
  }
}
