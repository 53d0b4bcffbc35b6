import { gettext } from "../language.js";
import { byId, html, redraw, setAttributes, setText } from "./dom.js";
import { hueOf } from "./wording.js";

/** @import {Session} from "../session.js" */
/** @import {Message} from "../team/chat.js" */

const NARROW = matchMedia("(max-width: 62rem)");

/** Who is here, and the chat. Both go whenever the solver may not talk. */
export class TeamPanel {
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();
  #read = 0;
  #state = "";
  #wasHidden = true;
  #session;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    const input = byId("chat-text", HTMLInputElement);
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!input.value.trim()) return;
      session.chat.say(input.value.trim());
      session.tick();
      input.value = "";
      changed();
    });
  }

  show() {
    const session = this.#session;
    const talking = session.may("talk");
    for (const id of ["team", "open-team", "ping"]) byId(id).hidden = !talking;
    // In these states only another round can take a team's chat away.
    const { state = "", may = [] } = session.status ?? {};
    const due = session.config.team && ["waiting", "open"].includes(state);
    byId("chat-closed").hidden = !due || may.includes("talk");
    const people = session.presence.mates.map(({ person, name, puzzle }) => ({
      person,
      name,
      where: session.listings.find(({ slug }) => slug === puzzle)?.title ?? "",
    }));
    const alone = session.link.up ? gettext("No teammate is here.") : gettext("You are offline.");
    redraw(byId("mates"), [people, alone], () =>
      people.length
        ? people.map(({ person, name, where }) =>
            html("li", { class: hueOf(person) }, html("b", {}, name), " ", html("span", {}, where)),
          )
        : [html("li", { class: "muted" }, alone)],
    );
    this.#showMessages(talking ? session.chat.messages : []);
  }

  /** @param {Message[]} messages */
  #showMessages(messages) {
    // Measuring the log lays the page out, which is not worth doing for every mark.
    const { drawer } = document.body.dataset;
    const state = `${messages.map(({ id, at }) => [id, at])} ${drawer} ${NARROW.matches}`;
    if (state === this.#state) return;
    this.#state = state;
    const log = byId("chat-log");
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    const ids = new Set(messages.map(({ id }) => id));
    for (const [id, line] of this.#lines) {
      if (!ids.has(id) && this.#lines.delete(id)) line.remove();
    }
    // Lines are kept, so that a screen reader speaks only the new ones.
    messages.forEach(({ id, person, by, text, at }, index) => {
      const line =
        this.#lines.get(id) ?? html("p", { class: hueOf(person) }, html("b", {}, by), " ", text);
      this.#lines.set(id, line);
      line.classList.toggle("unsent", !at);
      setAttributes(line, { "data-note": at ? null : gettext("(sending)") });
      if (log.children[index] !== line) log.insertBefore(line, log.children[index] ?? null);
    });

    const theirs = messages.filter(({ person }) => person !== this.#session.config.person).length;
    const inSight = log.offsetParent !== null;
    if (inSight && (following || this.#wasHidden)) log.scrollTop = log.scrollHeight;
    this.#wasHidden = !inSight;
    if (inSight) this.#read = theirs;
    setText(byId("unread"), theirs > this.#read ? String(theirs - this.#read) : "");
  }
}
