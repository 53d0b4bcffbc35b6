import { bonusAt, looseEnds } from "../desk/stakes.js";
import { gettext, ngettext } from "../language.js";
import { getJson, Refusal, send } from "../sync/api.js";
import { Feed } from "../sync/feed.js";
import { button, byId, html, redraw, setAttributes, setText } from "../view/dom.js";
import { Follower, say } from "./bar.js";

/** @import {Confirmation} from "../desk/confirmation.js" */
/** @import {Session} from "../session.js" */

/**
 * @typedef {object} Stage
 * @property {string} slug
 * @property {string} title
 * @property {number} level
 * @property {boolean} shows_solution
 * @property {boolean} handed_in
 * @property {{person: number, name: string, present: boolean}[]} people
 * @property {boolean} next
 * @property {string | null} obstacle
 * @property {boolean} may_submit
 */

/** Teammates come and go with no notice, and that can clear a way. */
const LOOK_AGAIN_MS = 5000;
const SAVING_MS = 5000;

/** Where the solver and their teammates are, and the buttons to hand in and move on. */
export class Course {
  #moves = 0;
  /** @type {Feed<{stages: Stage[]}>} */
  #feed;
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
    const stamp = () => {
      const turn = session.config.apart ? Math.floor(now() / LOOK_AGAIN_MS) : 0;
      return `${this.#moves} ${session.editable} ${session.editable && turn}`;
    };
    byId("hand-in").addEventListener("click", () => {
      const stage = this.#stages.find(({ may_submit }) => may_submit);
      if (stage) this.#handIn(stage);
    });
    this.#feed = new Feed({ fetch: () => getJson(`${config.api}stages/`), stamp, now, changed });
  }

  get #stages() {
    return this.#feed.value?.stages ?? [];
  }

  show() {
    const session = this.#session;
    const scope = session.seesBoards ? session.status?.scope : null;
    this.#follower.follow();
    if (scope && scope.moves !== this.#moves) {
      this.#moves = scope.moves;
      if (session.config.apart) session.presence.reset();
      session.chat.interrupted();
    }
    if (scope) this.#feed.tick();
    const stages = this.#stages;
    if (session.status) byId("course").hidden = !scope;
    const acts = scope && session.editable ? stages.filter((s) => s.may_submit || s.next) : [];
    // While a stage is being solved, a phone needs a button and not the whole bar.
    const [due, ...others] = acts.filter(({ may_submit }) => may_submit);
    const solving = due && !others.length && (acts.length === 1 || due.slug === scope?.stage);
    const only = solving ? due.title : null;
    setAttributes(byId("hand-in"), {
      hidden: only ? null : "",
      "aria-label": only && gettext("Hand in %(title)s", { title: only }),
    });
    if (!scope) byId("shown-solution", HTMLDialogElement).close();
    if (!scope || !stages.length) return;

    const here = stages.find(({ slug }) => slug === scope.stage);
    const title = here?.title ?? gettext("Between stages");
    say(here?.handed_in ? gettext("%(title)s · handed in", { title }) : title, this.#detail(here));
    const offered = acts.map(({ slug, may_submit }) => [slug, may_submit]);
    const solved = scope.solutions.map((slug) => ({
      slug,
      title:
        session.listings.find((listing) => listing.slug === slug)?.title ??
        gettext("Puzzle %(slug)s", { slug }),
    }));
    redraw(byId("course-actions"), [offered, solved], () => [
      ...acts.map((stage) =>
        stage.may_submit
          ? button(
              { class: "primary" },
              () => this.#handIn(stage),
              gettext("Hand in %(title)s", { title: stage.title }),
            )
          : button(
              {},
              () => this.#enter(stage),
              gettext("Go to %(title)s", { title: stage.title }),
            ),
      ),
      ...solved.map(({ slug, title }) =>
        button(
          {},
          () => this.#showSolution(slug, title),
          gettext("Solution of %(title)s", { title }),
        ),
      ),
    ]);
  }

  /** @param {Stage | undefined} here */
  #detail(here) {
    const { config } = this.#session;
    const stages = this.#stages;
    if (!here) return gettext("A teammate took your seat while you were away.");
    const done = gettext("%(done)s of %(all)s handed in", {
      done: stages.filter((s) => s.handed_in).length,
      all: stages.length,
    });
    const mates = stages.flatMap(({ title, people }) =>
      people
        .filter(({ person }) => config.apart && person !== config.person)
        .map(({ name, present }) =>
          present ? `${name}: ${title}` : gettext("%(name)s: %(title)s (away)", { name, title }),
        ),
    );
    return [done, ...mates].join(" · ");
  }

  /** @param {string} slug */
  #current(slug) {
    return this.#stages.find((stage) => stage.slug === slug);
  }

  /** @param {Stage} stage */
  #handIn({ slug, title, shows_solution }) {
    const session = this.#session;
    const words = () => {
      const own = session.status?.scope?.stage === slug ? session.status.scope.open : [];
      const unfinished = session.listings.flatMap((listing) => {
        const editor = own.includes(listing.slug) ? session.editorOf(listing.slug) : null;
        const ends = editor ? looseEnds(editor, session.config.requireFilled) : [];
        return ends.length ? [`${listing.title}: ${ends.join("; ")}`] : [];
      });
      const last = this.#stages.every((stage) => stage.handed_in || stage.slug === slug);
      const bonus = bonusAt(session.config.terms.bonus, session.countdown.seconds);
      const stops = bonus
        ? ngettext(
            "It is the last stage, so this stops the clock, with a bonus of %(count)s point if all is right.",
            "It is the last stage, so this stops the clock, with a bonus of %(count)s points if all is right.",
            bonus,
          )
        : gettext("It is the last stage, so this stops the clock.");
      return [
        gettext("This is final: its boards cannot be changed afterwards."),
        shows_solution
          ? gettext("You are then shown the solution.")
          : gettext("You are not told what is right."),
        ...(last ? [stops] : []),
        ...(unfinished.length ? [gettext("Look at these first:"), unfinished] : []),
      ];
    };
    this.#confirmation.ask({
      title: gettext("Hand in %(title)s?", { title }),
      label: gettext("Hand in"),
      final: { act: "hand_in" },
      words,
      possible: () => session.editable && Boolean(this.#current(slug)?.may_submit),
      perform: () => this.#post(`${slug}/submit/`),
    });
  }

  /** @param {Stage} stage */
  #enter({ slug, title, level }) {
    const session = this.#session;
    const words = () => {
      const passed = this.#stages.filter((s) => s.level < level && s.next);
      const obstacle = this.#current(slug)?.obstacle;
      return [
        ...(obstacle ? [obstacle] : []),
        gettext("You cannot come back, and you can talk only to those who are there."),
        ...(passed.length
          ? [gettext("These are not handed in yet:"), passed.map((s) => s.title)]
          : []),
      ];
    };
    this.#confirmation.ask({
      title: gettext("Go to %(title)s?", { title }),
      label: gettext("Go"),
      words,
      possible: () => session.editable && Boolean(this.#current(slug)?.next),
      perform: async () => {
        // A mark that arrived after the move would be refused.
        const until = session.now() + SAVING_MS;
        while (session.outbox.size) {
          if (session.now() > until)
            throw new Refusal(409, gettext("Your marks are not saved yet."));
          await new Promise((wake) => setTimeout(wake, 100));
        }
        await this.#post(`${slug}/enter/`);
      },
    });
  }

  /** @param {string} path */
  async #post(path) {
    await send("POST", `${this.#session.config.api}stages/${path}`);
    this.#session.wake();
  }

  /**
   * @param {string} slug
   * @param {string} title
   */
  #showSolution(slug, title) {
    const [alt, src] = [
      gettext("The solution of %(title)s", { title }),
      `puzzles/${slug}/solution.svg`,
    ];
    setText(byId("shown-solution-title"), alt);
    byId("shown-solution-picture").replaceChildren(html("img", { src, alt }));
    byId("shown-solution", HTMLDialogElement).showModal();
  }
}
