import { gettext } from "../language.js";
import { button, byId, html, redraw, setAttributes } from "../view/dom.js";
import { hueOf, initials, listed } from "../view/wording.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */

const WARN_SECONDS = 60;

/** A button for each teammate's trial, and the warning when time runs out on an open one. */
export class TrialsView {
  #warned = "";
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
  }

  show() {
    const { inHand: editor, presence, config } = this.#session;
    const trial = editor?.trial;
    const { mates } = presence;
    const others = (trial?.people ?? [])
      .filter((person) => person !== config.person)
      .map((id) => ({
        id,
        name: mates.find(({ person }) => person === id)?.name ?? gettext("a teammate"),
      }));
    const bar = byId("trials");
    redraw(bar, others, () =>
      others.map(({ id, name }) => {
        const look = () => {
          const trial = this.#session.inHand?.trial;
          if (trial) trial.watching = trial.watching === id ? null : id;
          this.#changed();
        };
        const title = gettext("Look at the trial of %(name)s", { name });
        const avatar = html("span", { class: `avatar ${hueOf(id)}` }, initials(name));
        const caption = html("small", {}, gettext("Trial"));
        return button({ class: "quiet", title, "aria-label": title }, look, avatar, caption);
      }),
    );
    others.forEach(({ id }, index) => {
      setAttributes(bar.children[index], { "aria-pressed": trial?.watching === id });
    });
    this.#warn();
  }

  #warn() {
    const session = this.#session;
    const ending = session.may("edit") && (session.countdown.seconds ?? Infinity) <= WARN_SECONDS;
    const open = (ending ? session.listings : []).filter(
      ({ slug }) => session.editorOf(slug)?.trial.people.length,
    );
    const titles = listed(open.map(({ title }) => title));
    if (titles === this.#warned) return;
    this.#warned = titles;
    const text = gettext(
      "Under a minute is left, and a trial is open in %(titles)s. It counts only if accepted.",
      { titles },
    );
    if (titles) this.#notices.say("trial", text, { tone: "warn", stays: true });
    else this.#notices.dismiss("trial");
  }
}
