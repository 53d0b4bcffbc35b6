import { looseEnds, mindThis } from "../desk/stakes.js";
import { gettext, ngettext } from "../language.js";
import { getJson, send } from "../sync/api.js";
import { Countdown } from "../sync/countdown.js";
import { Feed } from "../sync/feed.js";
import { button, byId, html, redraw, setText } from "../view/dom.js";
import { formatSeconds } from "../view/times.js";
import { Follower, say } from "./bar.js";

/** @import {Confirmation} from "../desk/confirmation.js" */
/** @import {Session} from "../session.js" */
/** @import {Scope, Status} from "../types.js" */

const LOOK_AGAIN_MS = 2000;

/** A playoff's player: their turn in the draft, their offset, handing in, and the check. */
export class Course {
  /** @type {Status | null} */
  #status = null;
  /** @type {Feed<{may_choose: boolean, turn: number | null, check_seconds: number}>} */
  #draft;
  #wait;
  #session;
  #confirmation;
  #follower;

  /**
   * @param {Session} session
   * @param {Confirmation} confirmation
   * @param {() => void} changed
   */
  constructor(session, confirmation, changed) {
    this.#session = session;
    this.#confirmation = confirmation;
    this.#follower = new Follower(session);
    const { now, config } = session;
    this.#wait = new Countdown(now);
    const stamp = () => (this.#drafting ? String(Math.floor(now() / LOOK_AGAIN_MS)) : "");
    this.#draft = new Feed({ fetch: () => getJson(`${config.api}playoff/`), stamp, now, changed });
  }

  get #drafting() {
    const { status } = this.#session;
    return status?.state === "waiting" || Boolean(status?.scope?.halted);
  }

  show() {
    const session = this.#session;
    const { status } = session;
    if (!status || session.shutOut) return;
    const { scope } = status;
    this.#follower.follow();
    this.#draft.tick();
    if (status !== this.#status) this.#wait.set(scope?.wait ?? null, status.state === "open");
    this.#status = status;
    byId("course").hidden = !scope && status.state !== "waiting";
    const { seconds } = this.#wait;
    setText(
      byId("course-time"),
      seconds === null || status.state === "closed" ? "" : formatSeconds(seconds),
    );

    const turn = this.#drafting && this.#draft.value?.may_choose;
    if (scope) say(...this.#words(scope, status));
    else if (turn)
      say(
        gettext("It is your turn in the draft"),
        gettext("Pick a puzzle, place it, and discard one."),
      );
    else
      say(
        this.#draft.value?.turn
          ? gettext("The draft is under way")
          : gettext("Waiting for the start"),
        "",
      );
    const [open] = session.editable ? (scope?.open ?? []) : [];
    const toDraft = turn || status.state === "waiting";
    redraw(byId("course-actions"), [open, toDraft, turn], () => [
      ...(toDraft
        ? [
            html(
              "a",
              { class: turn ? "button primary" : "button", href: "playoff/" },
              gettext("Go to the draft"),
            ),
          ]
        : []),
      ...(open ? [button({ class: "primary" }, () => this.#handIn(open), gettext("Hand in"))] : []),
    ]);
  }

  /**
   * @param {Scope} scope
   * @param {Status} status
   * @returns {[heading: string, detail: string]}
   */
  #words({ doing, solved = 0, slots, wrong, halted }, { state }) {
    const tally = gettext("%(solved)s of %(slots)s solved", { solved, slots });
    if (doing === "finished") return [gettext("You have solved them all"), tally];
    if (doing === "halted") {
      return [
        gettext("A wrong puzzle is being replaced"),
        gettext("Your time is paused. You go on from there."),
      ];
    }
    if (state === "closed" && !halted) return [gettext("The race is over"), tally];
    if (doing === "waiting") return [gettext("Your puzzle appears in"), tally];
    if (doing === "checking")
      return [gettext("Your board is being checked"), gettext("It is locked until then.")];
    const values = { number: solved + 1, slots };
    if (wrong) {
      return [
        gettext("Puzzle %(number)s of %(slots)s is not right", values),
        gettext("Mend it, and hand it in again."),
      ];
    }
    const heading = gettext("Puzzle %(number)s of %(slots)s", values);
    return [
      heading,
      halted ? gettext("Another puzzle is wrong. Finish this one as usual.") : tally,
    ];
  }

  /** @param {string} puzzle */
  #handIn(puzzle) {
    const session = this.#session;
    const words = () => {
      const editor = session.editorOf(puzzle);
      const ends = editor ? looseEnds(editor, session.config.requireFilled) : [];
      return [
        ngettext(
          "The check takes %(count)s second. Meanwhile the clock runs, and your board is locked.",
          "The check takes %(count)s seconds. Meanwhile the clock runs, and your board is locked.",
          this.#draft.value?.check_seconds ?? 60,
        ),
        ...mindThis(ends),
      ];
    };
    this.#confirmation.ask({
      title: gettext("Hand in this puzzle?"),
      label: gettext("Hand in now"),
      final: { act: "hand_in", puzzle },
      words,
      possible: () => session.editable && Boolean(session.status?.scope?.open.includes(puzzle)),
      perform: async () => {
        await send("POST", `${session.config.api}puzzles/${puzzle}/submit/`);
        session.wake();
      },
    });
    // In a race, Enter should confirm.
    byId("confirm-yes").focus();
  }
}
