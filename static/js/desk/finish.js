import { gettext, ngettext } from "../language.js";
import { send } from "../sync/api.js";
import { byId, setText } from "../view/dom.js";
import { bonusAt, looseEnds } from "./stakes.js";

/** @import {Session} from "../session.js" */
/** @import {Confirmation} from "./confirmation.js" */

/** The Finished button, which is there only while it can gain something. */
export class Finish {
  #session;

  /**
   * @param {Session} session
   * @param {Confirmation} confirmation
   */
  constructor(session, confirmation) {
    this.#session = session;
    byId("finish").addEventListener("click", () =>
      confirmation.ask({
        title: gettext("Declare Finished?"),
        label: gettext("Declare Finished"),
        final: { act: "finish" },
        words: () => this.#words(),
        possible: () => this.#offered,
        perform: async () => session.setStatus(await send("POST", `${session.config.api}finish/`)),
      }),
    );
  }

  get #bonus() {
    return bonusAt(this.#session.config.terms.bonus, this.#session.countdown.seconds);
  }

  get #offered() {
    const { config, editable, listings } = this.#session;
    // Where puzzles are handed in, the last of them finishes.
    const gains = !config.course && (this.#bonus > 0 || config.terms.time_breaks_ties);
    return gains && editable && listings.length > 0 && !config.copy && !config.practice;
  }

  show() {
    byId("finish").hidden = !this.#offered;
    setText(
      byId("finish-bonus"),
      this.#bonus ? gettext("bonus %(points)s", { points: this.#bonus }) : "",
    );
  }

  #words() {
    const session = this.#session;
    const { config, attempt } = session;
    const unfinished = session.listings.flatMap(({ slug, title }) => {
      if (attempt.value?.cancelled.includes(slug)) return [];
      const editor = session.editorOf(slug);
      const ends = editor ? looseEnds(editor, config.requireFilled) : [gettext("not loaded yet")];
      const said = attempt.value?.claims[slug] ? [gettext("claimed as a WRONG PUZZLE")] : ends;
      return said.length ? [`${title}: ${said.join("; ")}`] : [];
    });
    return [
      config.team
        ? gettext(
            "This stops your whole team’s clock, and is final: no board can be changed afterwards.",
          )
        : gettext("This stops your clock, and is final: no board can be changed afterwards."),
      ...(this.#bonus ? [this.#bonusWords()] : []),
      ...(config.terms.time_breaks_ties ? [gettext("The time that is left can break a tie.")] : []),
      ...(unfinished.length
        ? [gettext("Look at these first:"), unfinished]
        : [gettext("No puzzle is blank.")]),
    ];
  }

  #bonusWords() {
    const shares = (this.#session.config.terms.bonus?.partial ?? []).map((percent, index) =>
      ngettext(
        "%(share)s with %(count)s minor mistake",
        "%(share)s with %(count)s minor mistakes",
        index + 1,
        { share: `${percent}%` },
      ),
    );
    const sentences = [
      ngettext(
        "The bonus is %(count)s point if every puzzle is right.",
        "The bonus is %(count)s points if every puzzle is right.",
        this.#bonus,
      ),
      shares.length && gettext("You keep %(shares)s.", { shares: shares.join(gettext(", or ")) }),
      gettext("A blank puzzle forfeits it."),
    ];
    return sentences.filter(Boolean).join(" ");
  }
}
