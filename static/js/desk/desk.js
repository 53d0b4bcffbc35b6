import { gettext } from "../language.js";
import { Checker } from "./check.js";
import { Claims } from "./claim.js";
import { Confirmation } from "./confirmation.js";
import { Corrections } from "./corrections.js";
import { Feedback } from "./feedback.js";
import { Finish } from "./finish.js";
import { HistoryDialog } from "./history.js";
import { Joints } from "./joints.js";
import { Messages } from "./messages.js";
import { MotionsView } from "./motions.js";
import { Read } from "./read.js";
import { ReadingDialog } from "./reading.js";
import { Start } from "./start.js";
import { Takeover } from "./takeover.js";
import { TrialsView } from "./trials.js";
import { Votes } from "./votes.js";

/** @import {Session} from "../session.js" */
/** @import {Notices} from "../view/notices.js" */
/** @typedef {{notices: Notices, changed: () => void, goTo: (puzzle: string) => void}} DeskPage */

/** Dealings with the contest and the team. The board needs none, so they are loaded afterwards. */
export class Desk {
  /** @type {{show(): void}[]} */
  #parts;

  /**
   * @param {Session} session
   * @param {Storage | null} storage
   * @param {DeskPage} page
   */
  constructor(session, storage, page) {
    const { notices, changed, goTo } = page;
    const { round, contest, person } = session.config;
    this.votes = new Votes({
      send: (frame) => session.link.send({ ...frame, round }),
      now: session.now,
      mates: () => session.presence.mates.map((mate) => mate.person),
      saved: () => !session.outbox.size && !session.inHand?.stroke,
    });
    const confirmation = new Confirmation(session, this.votes, changed);
    const read = new Read(storage, `puzzlehall:${contest}:${person}:read`);
    this.checker = new Checker(session, notices, changed);
    this.joints = new Joints(session, page);
    this.#parts = [
      this.checker,
      new ReadingDialog(session),
      new TrialsView(session, notices, changed),
      new HistoryDialog(session, (text) => {
        notices.say("history", text);
        changed();
      }),
      new MotionsView(session, notices, this.votes),
      new Start(session, confirmation),
      new Finish(session, confirmation),
      new Claims(session, notices, confirmation),
      new Feedback(session, notices, confirmation),
      new Takeover(session, notices),
      new Corrections(session, notices, read, goTo),
      new Messages(session, notices, read),
      confirmation,
    ];
    if (session.config.course) {
      import(session.config.course).then(
        ({ Course }) => this.#parts.unshift(new Course(session, confirmation, changed)),
        () =>
          notices.say("course", gettext("Reload the page to hand in."), {
            tone: "bad",
            stays: true,
          }),
      );
    }
  }

  show() {
    this.votes.tick();
    for (const part of this.#parts) part.show();
  }
}
