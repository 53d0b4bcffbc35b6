import { gettext } from "../language.js";
import { getText } from "../sync/api.js";

/** @import {AidClass, Seat, SeatPage} from "../joints/group.js" */
/** @import {JointHost} from "../joints/host.js" */

const RETRY_MS = 2000;
/** As modules are sent, without comments or spaces. */
const IMPORT = /\b(?:from|import)\s*"(\.[^"]+)"/g;

/** Fetches the code for linked puzzles as soon as the round is seen to have any. */
export class Joints {
  /** @type {JointHost | null} */
  host = null;
  /** @type {Map<string, AidClass>} */
  #rules = new Map();
  /** @type {Set<string>} */
  #asked = new Set();
  #session;
  #page;

  /**
   * @param {Seat} session
   * @param {SeatPage} page
   */
  constructor(session, page) {
    this.#session = session;
    this.#page = page;
  }

  follow() {
    for (const { joint } of this.#session.catalogue.puzzles.values()) {
      if (!joint || this.#asked.has(joint.rule)) continue;
      this.#asked.add(joint.rule);
      this.#load(joint.rule);
    }
    this.host?.follow();
  }

  /** @param {string} rule */
  async #load(rule) {
    const at = (/** @type {string} */ path) => new URL(path, import.meta.url).href;
    const [host, own] = [at("../joints/host.js"), at(`../joints/${rule}.js`)];
    const sheets = [at("../../css/solve/joint.css"), at(`../../css/joints/${rule}.css`)];
    try {
      const seen = new Set();
      await Promise.all([host, own, ...sheets].map((url) => fetchWhole(url, seen)));
      await Promise.all(sheets.map(addSheet));
    } catch {
      setTimeout(() => this.#load(rule), RETRY_MS);
      return;
    }
    try {
      const [{ JointHost }, module] = await Promise.all([import(host), import(own)]);
      this.host ??= new JointHost(this.#session, this.#page, this.#rules);
      this.#rules.set(rule, module.default);
    } catch (error) {
      const text = gettext("Reload the page to see the linked puzzles together.");
      this.#page.notices.say("joint", text, { tone: "bad", stays: true });
      throw error;
    }
    this.#page.changed();
  }
}

/**
 * Fetch a module, and all that it imports, into the browser's cache.
 * @param {string} url
 * @param {Set<string>} seen
 */
async function fetchWhole(url, seen) {
  if (seen.has(url)) return;
  seen.add(url);
  const imports = [...(await getText(url)).matchAll(IMPORT)];
  await Promise.all(imports.map(([, path]) => fetchWhole(new URL(path, url).href, seen)));
}

/** @param {string} href */
function addSheet(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
    document.head.append(link);
  });
}
