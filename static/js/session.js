import { Editor } from "./board/editor.js";
import { strandedHider } from "./board/stranded.js";
import { gettext } from "./language.js";
import { getJson, Refusal } from "./sync/api.js";
import { Boards } from "./sync/boards.js";
import { Catalogue } from "./sync/catalogue.js";
import { Countdown } from "./sync/countdown.js";
import { Feed } from "./sync/feed.js";
import { Fetcher } from "./sync/fetcher.js";
import { Link } from "./sync/link.js";
import { Outbox } from "./sync/outbox.js";
import { Chat } from "./team/chat.js";
import { Presence } from "./team/presence.js";

/** @import {Marks} from "./board/marks.js" */
/** @import {Preferences} from "./preferences.js" */
/** @import {Attempt, Config, Listener, Ping, Status} from "./types.js" */
/** @import {Frame} from "./sync/link.js" */
/** @import {Message} from "./team/chat.js" */

const ASK_MS = 2000;

/** One solver's visit to one round: all that the page knows, and none of how it is shown. */
export class Session {
  /** @type {Status | null} */
  status = null;
  /** @type {string | null} The puzzle that the solver has asked for. */
  wanted = null;
  /** Whether a socket has failed since the last one worked. */
  disconnected = false;
  /** Whether the server no longer lets this person in. */
  shutOut = false;
  /** @type {Record<string, string>} The latest stamp of each topic. */
  news = {};
  /** @type {(string | null)[]} The puzzles that a teammate is handing in just now; null is all. */
  held = [];
  /** @type {import("./joints/group.js").Surface | null} */
  surface = null;
  /** @type {Map<string, Editor>} By puzzle and version. */
  #editors = new Map();
  #askedAt = -Infinity;
  #statuses = 0;
  #couldEdit = false;
  #listener;

  /**
   * @param {Config} config
   * @param {Preferences} preferences
   * @param {{storage: Storage | null, open: () => WebSocket, now: () => number}} device
   * @param {Listener} listener
   */
  constructor(config, preferences, { storage, open, now }, listener) {
    this.config = config;
    this.preferences = preferences;
    this.#listener = listener;
    this.now = now;
    const { api, copy, round } = config;
    const { changed, lost } = listener;
    /** @param {Frame} frame */
    const send = (frame) => this.link.send({ ...frame, round });

    this.countdown = new Countdown(now);
    this.link = new Link({
      person: config.person,
      open,
      now,
      random: Math.random,
      heard: (frame) => this.#hear(frame),
      lost: () => this.#loseLink(),
    });
    const fetcher = new Fetcher({ up: () => this.link.up, send });
    this.fetcher = fetcher;
    this.catalogue = new Catalogue(api, { now, changed, fetcher, wanted: () => this.wanted });
    /** @type {Feed<Attempt>} */
    this.attempt = this.feed("attempt", () => fetcher.fetch({ what: "attempt" }, `${api}attempt/`));
    this.outbox = new Outbox(storage, `puzzlehall:${config.storageKey}`);
    const allBoards = () =>
      copy ? getJson(`${api}copies/`) : fetcher.fetch({ what: "boards" }, `${api}boards/`);
    this.boards = new Boards(this.outbox, {
      send: (edit) => send({ type: "edit", ...edit, ...(copy && { copy }) }),
      fetchAll: () => allBoards().then((all) => all.boards),
      fetchOne: (puzzle) => getJson(this.boardUrl(puzzle)),
      now,
      changed,
      lost,
    });
    this.presence = new Presence(config.person, { send, now });
    this.chat = new Chat(
      { person: config.person, by: config.name },
      { send, now, changed, fetchAll: () => getJson(`${api}chat/`).then((all) => all.messages) },
    );
  }

  /** @param {string} right */
  may(right) {
    return !this.shutOut && !this.link.usurped && (this.status?.may.includes(right) ?? false);
  }

  /** Whether another browser has this individual round. */
  get elsewhere() {
    const browser = this.attempt.value?.browser;
    return this.may("edit") && (browser === "new" || browser === "displaced");
  }

  get seesBoards() {
    return this.may(this.config.copy ? "use_copy" : "see_own_board") && !this.elsewhere;
  }

  get editable() {
    return this.may(this.config.copy ? "use_copy" : "edit") && !this.elsewhere;
  }

  get listings() {
    const all = (this.seesBoards && this.boards.loaded && this.catalogue.listings) || [];
    return all.filter(({ slug }) => this.status?.scope?.shown.includes(slug) ?? true);
  }

  /** The puzzle in sight, if any. */
  get listing() {
    return this.listings.find(({ slug }) => slug === this.wanted) ?? this.listings.at(0) ?? null;
  }

  /** Of the puzzle in sight, as it is drawn. */
  get version() {
    return this.catalogue.puzzles.get(this.listing?.slug ?? "")?.version;
  }

  get editor() {
    return this.listing && this.editorOf(this.listing.slug);
  }

  /** The editor that input goes to: the puzzle's own, unless linked puzzles share one. */
  get inHand() {
    return this.editor && (this.surface?.editor ?? this.editor);
  }

  /**
   * @template T
   * @param {string} topic
   * @param {() => Promise<T>} fetch
   */
  feed(topic, fetch) {
    const { changed } = this.#listener;
    return new Feed({ fetch, stamp: () => this.news[topic] ?? "", now: this.now, changed });
  }

  /** @param {string} puzzle */
  boardUrl(puzzle) {
    return `${this.config.api}puzzles/${puzzle}/${this.config.copy ? "copy" : "board"}/`;
  }

  /**
   * @param {string} puzzle
   * @returns {Editor | null} null until the puzzle has been fetched
   */
  editorOf(puzzle) {
    const scene = this.catalogue.puzzles.get(puzzle);
    if (!scene) return null;
    const key = `${puzzle} ${scene.version}`;
    if (!this.#editors.has(key)) {
      let shown = (/** @type {Marks} */ marks) => marks;
      /** @type {import("./board/editor.js").SharedBoard} */
      const board = {
        person: this.config.person,
        marks: () => shown(this.boards.marks(puzzle)),
        seq: () => this.boards.seq(puzzle),
        editable: () =>
          this.editable &&
          (this.status?.scope?.open.includes(puzzle) ?? true) &&
          !this.attempt.value?.checks[puzzle]?.correct &&
          !this.held.some((held) => (held ?? puzzle) === puzzle),
        submit: (set, base) => this.boards.submit(puzzle, set, base),
        skipped: (places) => this.#listener.lost({ kind: "skipped", puzzle, places }),
      };
      const editor = new Editor(scene, board, this.preferences, this.now);
      if (scene.version > 1) shown = strandedHider(editor);
      this.#editors.set(key, editor);
    }
    return this.#editors.get(key) ?? null;
  }

  /** Ask the team to look at the cursor. */
  ping() {
    const { listing, editor, config } = this;
    if (!listing || !editor || !this.may("talk")) return;
    if (!this.link.up) {
      this.#listener.warned(gettext("You are offline, so your team cannot see the ping."));
      return;
    }
    const where = { puzzle: listing.slug, place: editor.selection.cursor };
    this.link.send({ type: "ping", round: config.round, ...where });
    this.#listener.pinged({ person: config.person, by: config.name, ...where });
  }

  /** The device may have slept, and its monotonic clock with it. */
  wake() {
    this.link.hurry();
    this.link.send({ type: "sync" });
  }

  /** Call this a few times a second. */
  tick() {
    this.link.tick();
    this.#keepUp();
    if (this.link.up && this.may("talk")) this.chat.tick();
    this.shareCursor();
    const counting = this.status?.state === "waiting" || this.may("edit");
    if (counting && this.countdown.seconds === 0 && this.now() - this.#askedAt > ASK_MS) {
      this.#askedAt = this.now();
      this.link.send({ type: "sync" });
    }
  }

  /** Fetch and send whatever the present rights allow. */
  #keepUp() {
    if (this.editable && !this.#couldEdit) this.outbox.clearShelf(true);
    this.#couldEdit = this.editable;
    this.boards.setConditions(this.link.up, this.seesBoards);
    if (this.may("see_own_board") && !this.config.copy) this.attempt.tick();
    if (this.seesBoards) this.catalogue.tick();
  }

  shareCursor() {
    if (!this.link.up || !this.may("talk")) return;
    this.presence.tell(this.listing?.slug ?? null, this.editor?.selection.cursor ?? null);
  }

  /** @param {Frame} frame */
  #hear(frame) {
    const { round, copy } = this.config;
    if ((frame.type === "round" ? frame.slug : (frame.round ?? round)) !== round) return;
    switch (frame.type) {
      case "round":
        this.disconnected = false;
        this.setStatus(/** @type {Frame & Status} */ (frame));
        break;
      case "heartbeat":
        this.boards.heartbeat(frame[copy ? "copies" : "boards"]?.[round] ?? {});
        this.news = frame.news;
        this.#keepUp();
        break;
      case "news":
        this.news = frame.news;
        this.#keepUp();
        break;
      case "vote":
        this.#listener.voted(frame);
        break;
      case "edit":
        if (Boolean(frame.copy) === copy) this.boards.edited(frame);
        break;
      case "ack":
        this.boards.acknowledged(frame);
        break;
      case "fetched":
        this.fetcher.heard(frame);
        break;
      case "refused":
        this.fetcher.heard(frame);
        this.boards.refused(frame);
        if (frame.code === "elsewhere" && !this.elsewhere) this.attempt.refresh();
        if (this.chat.refused(frame))
          this.#listener.warned(gettext("Message not sent. %(reason)s", { reason: frame.reason }));
        break;
      case "cursor":
        if (this.may("talk")) this.presence.moved(frame);
        break;
      case "left":
        this.presence.left(frame);
        break;
      case "ping":
        if (this.may("talk")) this.#listener.pinged(/** @type {Frame & Ping} */ (frame));
        break;
      case "chat":
        this.chat.heard(/** @type {Frame & Message} */ (frame));
        break;
    }
    this.#listener.changed();
  }

  /** @param {Status} status */
  setStatus(status) {
    const [before, couldTalk] = [this.status, this.may("talk")];
    this.#statuses++;
    this.shutOut = false;
    this.status = status;
    if (status.state === "waiting") this.countdown.set(status.starts_in, true);
    else this.countdown.set(status.seconds_left, status.state === "open" && !status.finished);
    if (couldTalk !== this.may("talk")) this.#forgetTeam();
    this.catalogue.edition = status.edition ?? this.catalogue.edition;
    if (this.may("see_solutions")) this.outbox.clearShelf(false);
    if (before && before.state !== "waiting" && status.seconds_left) {
      const gained = allowed(status) - allowed(before);
      const reopened = before.seconds_left === 0;
      if (reopened || gained > 0.5) this.#listener.extended(gained, reopened);
    }
    this.#keepUp();
  }

  #forgetTeam() {
    this.presence.reset();
    this.chat.interrupted();
  }

  /** A socket never says why it failed, so ask REST, which can also still give the status. */
  async #loseLink() {
    this.disconnected = true;
    this.fetcher.interrupted();
    this.#forgetTeam();
    this.boards.setConditions(false, this.seesBoards);
    this.#listener.changed();
    const statuses = this.#statuses;
    try {
      const status = await getJson(this.config.api);
      if (statuses === this.#statuses) this.setStatus(status);
    } catch (error) {
      const refused = error instanceof Refusal && [401, 403, 404].includes(error.status);
      if (refused && !this.link.up) this.shutOut = true;
    }
    this.#listener.changed();
  }
}

/**
 * The time that a clock has had and still has, which only extra time raises.
 * @param {Status} status
 */
function allowed({ seconds_used, seconds_left }) {
  return seconds_used + (seconds_left ?? 0);
}
