import { gettext } from "../language.js";
import { explain, Refusal } from "../sync/api.js";
import { byId, html, redraw, setAttributes, setText } from "../view/dom.js";
import { Adviser } from "./adviser.js";
import { Draft } from "./draft.js";
import { Easel } from "./easel.js";
import { Inputs } from "./inputs.js";
import { keep, recall } from "./keeping.js";
import { showPicture } from "./picture.js";
import { post } from "./post.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Report, Stage} from "./stage.js" */
/**
 * @typedef {{report: Report & {stage: Stage}, reviewUrl: string, adviceUrl: string,
 *   storageKey: string}} Config
 */

const RETRY_MS = 3000;
const LEAST_REST_MS = 50;
const READY = gettext("Nothing is missing.");

/** The editor's page. The draft lives here, and the server says what it amounts to. */
export class EditorPage {
  #config;
  #draft;
  #easel;
  #adviser;
  #inputs;
  #variants;
  /** @type {Report} */
  #report;
  /** @type {Stage} */
  #stage;
  /** The marks that the report is about. */
  #reviewed;
  /** @type {Marks | null} */
  #kept = null;
  #asking = false;
  /** Why the last review failed, if it did. */
  #failure = "";
  /** Whether the file's text has been edited and not yet applied. */
  #fileEdited = false;
  #saved = false;
  #file = byId("file", HTMLTextAreaElement);
  #details = [...byId("save").querySelectorAll("[data-kept]")].map(
    (field) => /** @type {HTMLInputElement} */ (field),
  );

  /** @param {Config} config */
  constructor(config) {
    this.#config = config;
    this.#report = config.report;
    this.#stage = config.report.stage;
    this.#draft = new Draft(config.report.draft);
    this.#reviewed = this.#draft.marks;
    const changed = () => this.#show();
    this.#inputs = new Inputs("inputs", this.#draft, changed);
    this.#variants = new Inputs("variants", this.#draft, changed);
    this.#easel = new Easel(this.#draft, {
      changed,
      warn: (text) => say("warning", text),
      pasteWhole: (text, layer) => this.#paste(text, layer, "warning"),
    });
    this.#adviser = new Adviser(config.adviceUrl, this.#draft, changed);
    this.#restore();
    this.#listen();
    this.#show();
    this.#easel.focus();
  }

  #restore() {
    const kept = recall(this.#config.storageKey);
    if (!kept) return;
    const overtaken = byId("save").dataset.existing && !this.#draft.equals(kept.base);
    this.#draft.become(kept.draft);
    for (const field of this.#details) field.value = kept.details[field.id] ?? field.value;
    this.#fileEdited = "file" in kept.details;
    this.#file.value = kept.details.file ?? "";
    byId("file-panel").toggleAttribute("open", this.#fileEdited);
    byId("restored").hidden = false;
    byId("overtaken").hidden = !overtaken;
  }

  #listen() {
    const block = byId("block", HTMLTextAreaElement);
    /** @type {Record<string, () => unknown>} */
    const actions = {
      discard: () => {
        if (!confirm(gettext("Discard the unsaved changes?"))) return;
        this.#leave();
        location.reload();
      },
      "apply-block": async () => {
        const layer = byId("block-layer", HTMLSelectElement).value;
        if (await this.#paste(block.value, layer, "block-note")) block.value = "";
      },
      "apply-file": async () => {
        if (await this.#ask({ file: this.#file.value }, "file-note")) actions["revert-file"]();
      },
      "revert-file": () => {
        this.#fileEdited = false;
        say("file-note", "");
        this.#keep();
        this.#show();
      },
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    this.#file.addEventListener("input", () => {
      this.#fileEdited = true;
      this.#keep();
      this.#show();
    });
    byId("save").addEventListener("input", () => this.#keep());
    byId("save").addEventListener("submit", (event) => {
      event.preventDefault();
      // The page's own listener would ask too late, once the request had left.
      event.stopPropagation();
      const question = byId("save-button").dataset.confirm;
      if (!question || confirm(question)) this.#save();
    });
  }

  #show() {
    const { marks } = this.#draft;
    const { pictures, problems, preview, file } = this.#report;
    const { name, rules, inputs, variants, pastes, board } = this.#stage;
    const current = marks === this.#reviewed;
    if (marks !== this.#kept) {
      if (this.#kept) say("warning", "");
      this.#keep();
    }
    if (!current) this.#review();
    this.#adviser.follow(current ? !problems.length && !this.#failure : null);
    const faults = current ? problems.flatMap(({ places }) => places) : [];
    this.#easel.show(board, pictures, faults, this.#adviser.heard);
    this.#inputs.show(inputs);
    this.#variants.show(variants);
    byId("variant-panel").hidden = !variants.length;
    setText(byId("genre-name"), name);
    setText(byId("rules-text"), rules);
    const messages = this.#failure ? [this.#failure] : problems.map(({ message }) => message);
    const state = messages.length ? "warn" : "good";
    setAttributes(byId("problems"), { class: `notice ${state}`, "aria-busy": !current });
    redraw(byId("problems"), messages, () =>
      (messages.length ? messages : [READY]).map((text) => html("p", {}, text)),
    );
    showPicture(byId("preview"), preview);
    const layers = Object.entries(pastes);
    byId("block-panel").hidden = !layers.length;
    redraw(byId("block-layer"), layers, () =>
      layers.map(([value, text]) => html("option", { value }, text)),
    );
    if (!this.#fileEdited && this.#file.value !== file) this.#file.value = file;
    byId("revert-file").hidden = !this.#fileEdited;
  }

  #keep() {
    const base = this.#config.report.draft;
    const typed = this.#details.filter((field) => field.value !== field.defaultValue);
    const fields = this.#fileEdited ? [...typed, this.#file] : typed;
    const details = Object.fromEntries(fields.map(({ id, value }) => [id, value]));
    const unsaved = !this.#saved && (fields.length > 0 || !this.#draft.equals(base));
    const kept = unsaved ? { draft: this.#draft.words, base, details } : null;
    byId("unkept").hidden = keep(this.#config.storageKey, kept);
    this.#kept = this.#draft.marks;
  }

  #leave() {
    this.#saved = true;
    this.#keep();
  }

  /** One request at a time, about the latest draft, and then a rest as long as it took. */
  async #review() {
    if (this.#asking) return;
    this.#asking = true;
    const { marks } = this.#draft;
    const began = performance.now();
    let rest = RETRY_MS;
    try {
      this.#take(await this.#post({}));
      this.#reviewed = marks;
      rest = Math.min(RETRY_MS, Math.max(LEAST_REST_MS, performance.now() - began));
    } catch (error) {
      this.#failure = explain(error);
      // A draft that was refused would be refused again.
      if (error instanceof Refusal && [400, 413].includes(error.status)) {
        [this.#reviewed, rest] = [marks, LEAST_REST_MS];
      }
    }
    this.#show();
    await new Promise((resolve) => setTimeout(resolve, rest));
    this.#asking = false;
    this.#show();
  }

  /**
   * @param {Record<string, string>} request
   * @returns {Promise<Report>}
   */
  #post(request) {
    const content = {
      draft: JSON.stringify(this.#draft.words),
      stage: this.#stage.key,
      ...request,
    };
    return post(this.#config.reviewUrl, content);
  }

  /** @param {Report} report */
  #take(report) {
    this.#report = report;
    const [old, stage] = [this.#stage, report.stage ?? this.#stage];
    // While a size is half typed there is no grid, and the page should not jump for that.
    const gridless = !stage.board && stage.name === old.name;
    this.#stage = gridless ? { ...stage, board: old.board, pastes: old.pastes } : stage;
    this.#failure = "";
  }

  /**
   * Have the server change the draft, as one undo step.
   * @param {Record<string, string>} request
   * @param {string} note the id of the place for a refusal
   */
  async #ask(request, note) {
    const { marks } = this.#draft;
    try {
      this.#draft.become((await this.#post(request)).draft, marks);
    } catch (error) {
      say(note, explain(error), "bad");
      return false;
    }
    this.#show();
    return true;
  }

  /**
   * @param {string} text
   * @param {string} layer
   * @param {string} note
   */
  async #paste(text, layer, note) {
    if (!(await this.#ask({ block: text, layer }, note))) return false;
    const { rows, columns } = this.#draft.words.settings;
    const told = gettext(
      "Read as a grid of %(rows)s rows and %(columns)s columns. If it is another size, undo, set the size and paste again.",
      { rows, columns },
    );
    say(note, told, "good");
    return true;
  }

  async #save() {
    const button = byId("save-button", HTMLButtonElement);
    if (this.#fileEdited) {
      say(
        "save-note",
        gettext("The puzzle file has been edited. Apply or revert it first."),
        "bad",
      );
      return;
    }
    const details = Object.fromEntries(new FormData(byId("save", HTMLFormElement)));
    const draft = JSON.stringify(this.#draft.words);
    button.disabled = true;
    try {
      /** @type {{url: string}} */
      const { url } = await post(location.pathname, { ...details, draft });
      this.#leave();
      location.assign(url);
    } catch (error) {
      say("save-note", explain(error), "bad");
      button.disabled = false;
    }
  }
}

/**
 * @param {string} id
 * @param {string} text
 * @param {string} [tone]
 */
function say(id, text, tone = "warn") {
  setText(byId(id), text);
  setAttributes(byId(id), { class: text ? `notice ${tone}` : "visually-hidden" });
}
