import { newId } from "../sync/ids.js";

/** @import {Frame} from "../sync/link.js" */
/** @typedef {{id: string, person: number, by: string, text: string, at?: string}} Message */

const RESEND_MS = 4000;
/** A frame can be lost with no gap to show it, so the history is read again now and then. */
const REREAD_MS = 60_000;

/** The team's messages. Mine are resent until the server echoes them. */
export class Chat {
  /** @type {Map<string, Message>} */
  #stored = new Map();
  /** @type {Map<string, {message: Message, sendAt: number}>} */
  #unsent = new Map();
  #readAt = 0;
  #me;
  #world;

  /**
   * @param {{person: number, by: string}} me
   * @param {object} world
   * @param {(frame: Frame) => void} world.send
   * @param {() => Promise<Message[]>} world.fetchAll
   * @param {() => number} world.now
   * @param {() => void} world.changed
   */
  constructor(me, world) {
    this.#me = me;
    this.#world = world;
  }

  /** Oldest first. Those with no `at` have not reached the server. */
  get messages() {
    const stored = [...this.#stored.values()];
    stored.sort((a, b) => Date.parse(a.at ?? "") - Date.parse(b.at ?? ""));
    return [...stored, ...[...this.#unsent.values()].map(({ message }) => message)];
  }

  /** @param {string} text */
  say(text) {
    const id = newId();
    this.#unsent.set(id, { message: { id, ...this.#me, text }, sendAt: 0 });
  }

  /** @param {Message} message */
  heard(message) {
    this.#unsent.delete(message.id);
    this.#stored.set(message.id, message);
  }

  /**
   * @param {Frame} frame a `refused`
   * @returns {boolean} whether a message was dropped for good
   */
  refused({ id, code }) {
    return code !== "rate" && code !== "retry" && this.#unsent.delete(id);
  }

  /** Read the history and resend at the next chance, since something may have been missed. */
  interrupted() {
    this.#readAt = 0;
    for (const waiting of this.#unsent.values()) waiting.sendAt = 0;
  }

  /** Call this a few times a second while talking is possible. */
  tick() {
    const now = this.#world.now();
    for (const [id, waiting] of this.#unsent) {
      if (now < waiting.sendAt) continue;
      waiting.sendAt = now + RESEND_MS;
      this.#world.send({ type: "chat", id, text: waiting.message.text });
    }
    if (now < this.#readAt) return;
    this.#readAt = now + REREAD_MS * (1 + Math.random());
    this.#world.fetchAll().then(
      (messages) => {
        for (const message of messages) this.heard(message);
        this.#world.changed();
      },
      () => {
        this.#readAt = this.#world.now() + RESEND_MS;
      },
    );
  }
}
