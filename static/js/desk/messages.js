import { gettext } from "../language.js";
import { explain, getJson, send } from "../sync/api.js";
import { byId, html, redraw, setText } from "../view/dom.js";
import { withZone } from "../view/times.js";

/** @import {Session} from "../session.js" */
/** @import {Feed} from "../sync/feed.js" */
/** @import {Notices} from "../view/notices.js" */
/** @import {Read} from "./read.js" */

/**
 * @typedef {{id: number, text: string, at: string, round: string | null,
 *   question: string}} Announcement
 * @typedef {{id: number, text: string, at: string, answer: string}} Question
 */

/** More unread messages than this are left to the button's count. */
const FLOATING = 3;

/** Announcements, and the solver's private questions to staff. */
export class Messages {
  #dialog = byId("messages", HTMLDialogElement);
  /** @type {Feed<{announcements: Announcement[], withheld: string[]}>} */
  #announcements;
  /** @type {Feed<{questions: Question[]}>} */
  #questions;
  /** @type {Set<string>} */
  #floating = new Set();
  /** Whether what was held back until this round began has been asked for. */
  #released = false;
  /** The puzzles of the solver's stage. An answer about a puzzle comes only with that puzzle. */
  #shown = "";
  #session;
  #notices;
  #read;

  /**
   * @param {Session} session
   * @param {Notices} notices
   * @param {Read} read
   */
  constructor(session, notices, read) {
    this.#session = session;
    this.#notices = notices;
    this.#read = read;
    /** @param {string} topic */
    const feed = (topic) => session.feed(topic, () => getJson(this.#url(topic)));
    this.#announcements = feed("announcements");
    this.#questions = feed("questions");
    byId("open-messages").addEventListener("click", () => this.#dialog.showModal());
    byId("question-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ask();
    });
  }

  /** @param {string} topic */
  #url(topic) {
    return `${this.#session.config.contestApi}${topic}/`;
  }

  async #ask() {
    const { config, listing } = this.#session;
    const text = byId("question-text", HTMLTextAreaElement);
    const button = byId("question-send", HTMLButtonElement);
    const about = byId("question-about", HTMLInputElement).checked && listing;
    const question = { text: text.value, round: config.round, puzzle: about ? about.slug : null };
    button.disabled = true;
    const trouble = await send("POST", this.#url("questions"), question).then(() => "", explain);
    button.disabled = false;
    if (!trouble) text.value = "";
    setText(
      byId("question-status"),
      trouble || gettext("Sent. You will be told when it is answered."),
    );
    this.#questions.refresh();
  }

  show() {
    const { config, link, listing, news } = this.#session;
    const withheld = this.#announcements.value?.withheld.includes(config.round);
    if (withheld && !this.#released && this.#session.may("see_puzzles")) {
      this.#released = true;
      this.#announcements.refresh();
    }
    const shown = String(this.#session.status?.scope?.shown ?? "");
    if (shown !== this.#shown) this.#announcements.refresh();
    this.#shown = shown;
    if (link.up) {
      this.#announcements.tick();
      // Most solvers never ask, and a hall that arrives at once need not all be told so.
      if (news.questions || this.#dialog.open) this.#questions.tick();
    }
    const announcements = (this.#announcements.value?.announcements ?? [])
      .filter(({ round }) => !round || round === config.round)
      .sort(newestFirst);
    const questions = [...(this.#questions.value?.questions ?? [])].sort(newestFirst);
    for (const id of ["bulletin", "announcements"]) {
      redraw(byId(`${id}-list`), announcements, () => announcements.map(drawAnnouncement));
    }
    redraw(byId("questions-list"), questions, () => questions.map(drawQuestion));
    byId("bulletin").hidden = !announcements.length;
    byId("no-announcements").hidden = announcements.length > 0;
    byId("open-messages").hidden = false;
    byId("question-puzzle").hidden = !listing;
    setText(byId("question-title"), listing?.title ?? "");
    this.#float(announcements, questions);
  }

  /**
   * What is unread floats over the page, and leaves the keyboard where it is.
   * @param {Announcement[]} announcements
   * @param {Question[]} questions
   */
  #float(announcements, questions) {
    const inLobby = !byId("lobby").hidden && document.body.dataset.situation !== "loading";
    const messages = [
      ...announcements.map(({ id, at, text, question }) => ({
        key: `announcement ${id} ${at}`,
        text: question
          ? gettext("Asked: %(question)s\nAnswer: %(text)s", { question, text })
          : gettext("Announcement: %(text)s", { text }),
        inSight: inLobby,
      })),
      ...questions
        .filter(({ answer }) => answer && !announcements.some(({ text }) => text === answer))
        .map(({ id, at, answer }) => ({
          key: `answer ${id} ${at} ${answer}`,
          text: gettext("Your question is answered: %(answer)s", { answer }),
          inSight: false,
        })),
    ];
    for (const { key, inSight } of messages) {
      if (!document.hidden && (inSight || this.#dialog.open)) this.#read.add(key);
    }
    const unread = messages.filter(({ key }) => !this.#read.has(key));
    setText(byId("messages-unread"), unread.length ? String(unread.length) : "");
    const floating = unread.slice(0, FLOATING);
    for (const key of this.#floating) {
      if (!floating.some((each) => each.key === key)) this.#notices.dismiss(key);
    }
    for (const { key, text } of floating) {
      if (this.#floating.has(key)) continue;
      this.#notices.say(key, text, { stays: true, closed: () => this.#read.add(key) });
    }
    this.#floating = new Set(floating.map(({ key }) => key));
  }
}

/**
 * @param {{at: string}} a
 * @param {{at: string}} b
 */
function newestFirst(a, b) {
  return Date.parse(b.at) - Date.parse(a.at);
}

/** @param {string} at */
function drawTime(at) {
  return html("time", { datetime: at, class: "muted" }, withZone(at));
}

/** @param {Announcement} announcement */
function drawAnnouncement({ at, text, question }) {
  const asked = question ? [html("p", {}, html("b", {}, gettext("Asked: ")), question)] : [];
  return html("li", {}, drawTime(at), ...asked, html("p", {}, text));
}

/** @param {Question} question */
function drawQuestion({ at, text, answer }) {
  const reply = answer
    ? html("p", {}, html("b", {}, gettext("Answer: ")), answer)
    : html("p", { class: "muted" }, gettext("Not answered yet."));
  return html("li", {}, drawTime(at), html("p", {}, text), reply);
}
