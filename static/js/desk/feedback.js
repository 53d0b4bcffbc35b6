import { gettext, ngettext } from "../language.js";
import { send } from "../sync/api.js";
import { byId } from "../view/dom.js";
import { looseEnds, mindThis } from "./stakes.js";

/** @import {Session} from "../session.js" */
/** @import {Checks} from "../types.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Confirmation} from "./confirmation.js" */

/** The Check button of a round with feedback, where a wrong try costs points. */
export class Feedback {
  /** @type {Record<string, Checks> | null} */
  #known = null;
  #session;
  #notices;

  /**
   * @param {Session} session
   * @param {Notices} notices
   * @param {Confirmation} confirmation
   */
  constructor(session, notices, confirmation) {
    this.#session = session;
    this.#notices = notices;
    byId("submit").addEventListener("click", () => {
      const { editor, listing } = session;
      if (!editor || !listing) return;
      confirmation.ask({
        title: gettext("Check %(title)s?", { title: listing.title }),
        label: gettext("Check now"),
        final: { act: "check", puzzle: listing.slug },
        words: () => this.#words(looseEnds(editor, session.config.requireFilled)),
        possible: () => this.#checks !== null && session.editor === editor,
        perform: () => this.#check(listing.slug, listing.title),
      });
    });
  }

  /** Those of the puzzle in sight, while it can be checked. Practice has a free check instead. */
  get #checks() {
    const { attempt, editable, listing, config } = this.#session;
    const checks = listing && attempt.value?.checks[listing.slug];
    return checks && !checks.correct && editable && !config.practice ? checks : null;
  }

  /** @param {string[]} ends */
  #words(ends) {
    const { value = 0, value_if_wrong: next = 0 } = this.#checks ?? {};
    const cost =
      next < value
        ? ngettext(
            "If it is wrong, its value falls to %(count)s point. You are not told where the mistake is.",
            "If it is wrong, its value falls to %(count)s points. You are not told where the mistake is.",
            next,
          )
        : gettext(
            "If it is wrong, its value stays as it is. You are not told where the mistake is.",
          );
    const gain = ngettext(
      "If it is right, it earns %(count)s point and the board is locked.",
      "If it is right, it earns %(count)s points and the board is locked.",
      value,
    );
    return [gain, cost, ...mindThis(ends)];
  }

  /**
   * @param {string} puzzle
   * @param {string} title
   */
  async #check(puzzle, title) {
    const { attempt, config } = this.#session;
    /** @type {Checks & {counted: boolean}} */
    const checks = await send("POST", `${config.api}puzzles/${puzzle}/submit/`);
    const { value } = attempt;
    attempt.refresh(value && { ...value, checks: { ...value.checks, [puzzle]: checks } });
    if (checks.counted || checks.correct) return;
    const text = gettext(
      "%(title)s is not right yet. It holds no new answer, so this check cost nothing.",
      { title },
    );
    this.#notices.say(`check ${puzzle}`, text, { tone: "warn" });
  }

  show() {
    byId("submit").hidden = !this.#checks;
    const { attempt, listings } = this.#session;
    const [before, checks] = [this.#known, attempt.value?.checks ?? null];
    this.#known = checks;
    if (!before || !checks || before === checks) return;
    for (const { slug, title } of listings) {
      const [was, now] = [before[slug], checks[slug]];
      if (!was || !now || (was.correct === now.correct && was.wrong_tries === now.wrong_tries)) {
        continue;
      }
      const text = now.correct
        ? ngettext(
            "%(title)s is right: %(count)s point.",
            "%(title)s is right: %(count)s points.",
            now.value,
            { title },
          )
        : ngettext(
            "%(title)s is wrong. It is now worth %(count)s point.",
            "%(title)s is wrong. It is now worth %(count)s points.",
            now.value,
            { title },
          );
      const tone = now.correct ? "good" : "bad";
      this.#notices.say(`check ${slug}`, text, { tone });
    }
  }
}
