import { gettext } from "../language.js";
import { explain, send } from "../sync/api.js";
import { byId, setText } from "../view/dom.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Confirmation} from "./confirmation.js" */

/** Claiming WRONG PUZZLE, and withdrawing the claim. */
export class Claims {
  /** @type {string[] | null} The puzzles that were claimed when last looked at. */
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
    byId("claim").addEventListener("click", () => this.#ask(confirmation));
    byId("withdraw").addEventListener("click", () => {
      this.#send("DELETE", session.listing?.slug ?? "").catch((error) =>
        notices.say("claim", gettext("The claim stands. %(reason)s", { reason: explain(error) }), {
          tone: "bad",
        }),
      );
    });
  }

  /** @param {Confirmation} confirmation */
  #ask(confirmation) {
    const session = this.#session;
    const { editor, listing, config, version } = session;
    if (!listing) return;
    const risk = config.terms.bonus
      ? gettext(
          "If the puzzle is sound, it earns nothing even if your board is right, and the time bonus is lost.",
        )
      : gettext("If the puzzle is sound, it earns nothing even if your board is right.");
    confirmation.ask({
      title: gettext("Claim that %(title)s is a WRONG PUZZLE?", { title: listing.title }),
      label: gettext("Claim WRONG PUZZLE"),
      words: () => [
        gettext(
          "You say that this puzzle has no solution, or more than one. If so, you get its full points.",
        ),
        risk,
        gettext("The claim can be withdrawn while the clock runs."),
      ],
      // A correction makes a new editor, and the claim was about the puzzle before it.
      possible: () => session.editable && session.editor === editor,
      perform: () => this.#send("POST", listing.slug, { version }),
    });
  }

  /**
   * @param {"POST" | "DELETE"} method
   * @param {string} puzzle
   * @param {object} [body]
   */
  async #send(method, puzzle, body) {
    const { attempt, config } = this.#session;
    attempt.refresh(await send(method, `${config.api}puzzles/${puzzle}/claim/`, body));
  }

  show() {
    const { attempt, config, editor, listing, status, version } = this.#session;
    const editable =
      this.#session.editable && (status?.scope?.open.includes(listing?.slug ?? "") ?? true);
    const claim = listing && attempt.value?.claims[listing.slug];
    byId("claim").hidden =
      !(editor && editable) || config.copy || config.practice || config.playoff || !!claim;
    byId("claimed").hidden = !claim;
    byId("withdraw").hidden = !editable;
    setText(
      byId("claimed-text"),
      claim ? describe(config.team ? claim.by : "", claim.version !== version) : "",
    );
    this.#tellTeam();
  }

  /** A teammate on another puzzle has a stake in it too. */
  #tellTeam() {
    const { attempt, config, listings } = this.#session;
    if (!attempt.value || !config.team) return;
    const { claims } = attempt.value;
    const known = this.#known ?? Object.keys(claims);
    this.#known = Object.keys(claims);
    for (const { slug, title } of listings) {
      const claim = claims[slug];
      if (Boolean(claim) === known.includes(slug)) continue;
      const text = claim
        ? gettext("%(by)s claims that %(title)s is a WRONG PUZZLE.", { by: claim.by, title })
        : gettext("The claim on %(title)s is withdrawn.", { title });
      if (claim?.by !== config.name) this.#notices.say(`claim ${slug}`, text, { tone: "warn" });
    }
  }
}

/**
 * @param {string} by empty where no one needs naming
 * @param {boolean} corrected since the claim
 */
function describe(by, corrected) {
  if (corrected) {
    return by
      ? gettext("Claimed as a WRONG PUZZLE by %(by)s, before it was corrected.", { by })
      : gettext("Claimed as a WRONG PUZZLE, before it was corrected.");
  }
  return by
    ? gettext("Claimed as a WRONG PUZZLE by %(by)s.", { by })
    : gettext("Claimed as a WRONG PUZZLE.");
}
