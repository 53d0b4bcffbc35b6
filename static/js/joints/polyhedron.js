import { gettext } from "../language.js";
import { button, html, setText } from "../view/dom.js";
import { bindDragging, dataAt, slotAt } from "./polyhedron/dragging.js";
import { EdgeView } from "./polyhedron/edge-view.js";
import { Faces } from "./polyhedron/faces.js";
import { Neighbours } from "./polyhedron/neighbours.js";
import { Net } from "./polyhedron/net.js";
import { NetView } from "./polyhedron/net-view.js";
import { Tray } from "./polyhedron/tray.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {BoardView} from "../view/board.js" */
/** @import {Group} from "./group.js" */
/** @import {Edits} from "./polyhedron/net.js" */

/** The net in which a team tries out the assembly. It knows nothing of what is right. */
export default class Polyhedron {
  static label = gettext("Net");
  /** @type {import("./group.js").Layout} */
  static layout = "board";

  /** What this person has chosen. A face that is `held` goes to the next slot that is pressed. */
  #chosen = { face: "", edge: "A", held: false };
  /** @type {Neighbours | null} */
  #neighbours = null;
  #hint = html("p", { class: "hint" });
  #crowding = html("p", { class: "notice warn", role: "status", hidden: true });
  #buttons = {
    left: button({ title: "Shift+R" }, () => this.#turn(-1), gettext("Turn left")),
    right: button({ title: "R" }, () => this.#turn(1), gettext("Turn right")),
    move: button({ title: "M" }, () => this.#pick(this.#chosen.face), gettext("Move")),
    remove: button({ title: "Delete" }, () => this.#put(null), gettext("Take off")),
    open: button({}, () => this.#group.open(this.#chosen.face), gettext("Solve")),
  };
  #group;
  #faces;
  #netView;
  #edgeView;
  #tray;

  /** @param {Group} group */
  constructor(group) {
    this.#group = group;
    this.#faces = new Faces(group);
    this.#chosen.face = group.current.slug;
    this.#netView = new NetView(this.#faces);
    this.#edgeView = new EdgeView(this.#faces, (edge) => this.#choose({ edge }));
    this.#tray = new Tray(this.#faces);
    const actions = html(
      "div",
      { class: "actions", role: "group", "aria-label": gettext("The chosen face") },
      ...Object.values(this.#buttons),
    );
    const element = html(
      "div",
      { class: "polyhedron" },
      html("div", {}, this.#netView.element, this.#hint, actions, this.#crowding),
      this.#tray.element,
      this.#edgeView.element,
    );
    element.addEventListener("click", ({ target }) => this.#press(target));
    group.panel.addEventListener("keydown", (event) => this.#key(event));
    bindDragging(element, {
      lift: (face) => this.#choose({ face, held: true }),
      drop: (slot) => (slot === null ? this.#choose({ held: false }) : this.#put(slot)),
    });
    group.panel.append(element);
  }

  get #net() {
    return new Net(
      this.#faces.solid,
      this.#group.members.map(({ slug, editor }) => [slug, editor.saved]),
    );
  }

  /**
   * @param {Editor} _editor
   * @param {BoardView} view
   * @param {AbortSignal} signal
   */
  mounted(_editor, view, signal) {
    const { slug } = this.#group.current;
    this.#neighbours = new Neighbours(this.#faces, slug, view, signal);
    this.#choose({ face: slug, held: false });
  }

  show() {
    const [net, chosen, faces] = [this.#net, this.#chosen, this.#faces];
    const { editable } = this.#group;
    chosen.held &&= editable;
    this.#neighbours?.show(net);
    this.#netView.show(net, chosen);
    this.#edgeView.show(net, chosen.edge);
    this.#tray.show(net, chosen.held ? chosen.face : null);
    const placed = net.find(chosen.face);
    const { left, right, move, remove } = this.#buttons;
    for (const each of [left, right, remove]) each.disabled = !editable || !placed;
    move.disabled = !editable;
    setText(move, placed ? gettext("Move") : gettext("Place"));
    const title = faces.title(chosen.face);
    const where = placed
      ? gettext("%(title)s is in slot %(slot)s.", { title, slot: placed.slot + 1 })
      : gettext("%(title)s is not placed.", { title });
    setText(this.#hint, chosen.held ? gettext("Choose a slot for %(title)s.", { title }) : where);
    const clashes = net.crowded.map(({ slug, slot }) => {
      const [stays, leaves] = [net.at(slot)?.slug ?? slug, slug].map((each) => faces.title(each));
      return gettext(
        "Two faces were put in slot %(slot)s at once. %(stays)s stays, and %(leaves)s is off the net.",
        { slot: slot + 1, stays, leaves },
      );
    });
    this.#crowding.hidden = !clashes.length;
    setText(this.#crowding, clashes.join(" "));
  }

  /** @param {{face?: string, edge?: string, held?: boolean}} choice */
  #choose(choice) {
    Object.assign(this.#chosen, choice);
    this.#group.changed();
  }

  /** @param {EventTarget | null} target */
  #press(target) {
    const [edge, face, slot] = [dataAt(target, "edge"), dataAt(target, "face"), slotAt(target)];
    if (edge) {
      this.#choose({ edge });
      this.#edgeView.element.scrollIntoView({ block: "nearest" });
    } else if (slot === null) {
      if (face) this.#pick(face);
    } else if (this.#chosen.held) this.#put(slot);
    else if (face) this.#choose({ face });
    else if (!this.#net.find(this.#chosen.face)) this.#put(slot);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target, key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLSelectElement) return;
    /** @type {Record<string, () => void>} */
    const onFace = {
      r: () => this.#turn(shiftKey ? -1 : 1),
      m: () => this.#pick(this.#chosen.face),
      delete: () => this.#put(null),
      backspace: () => this.#put(null),
    };
    const action = onFace[key.toLowerCase()];
    const face = dataAt(target, "face");
    const number = /^[1-9]$/.test(key) && Number(key) <= this.#faces.solid.slots.length;
    if (key === "Escape" && this.#chosen.held) this.#choose({ held: false });
    else if (["Enter", " "].includes(key) && slotAt(target) !== null) this.#press(target);
    else if (action || number) {
      if (!this.#chosen.held && face) this.#choose({ face });
      if (!this.#chosen.held && !face && slotAt(target) !== null) return;
      if (action) action();
      else this.#put(Number(key) - 1);
    } else return;
    event.preventDefault();
  }

  /** @param {string} face */
  #pick(face) {
    const held = this.#group.editable && !(this.#chosen.held && this.#chosen.face === face);
    this.#choose({ face, held });
    if (held)
      this.#group.announce(
        gettext("Choose a slot for %(title)s.", { title: this.#faces.title(face) }),
      );
  }

  /** @param {number | null} slot */
  #put(slot) {
    this.#choose({ held: false });
    this.#write(this.#net.put(this.#chosen.face, slot));
  }

  /** @param {1 | -1} way */
  #turn(way) {
    this.#write(this.#net.turn(this.#chosen.face, way));
  }

  /** @param {Edits} edits */
  #write(edits) {
    if (!this.#group.write(edits)) return;
    const net = this.#net;
    const told = Object.keys(edits).map((slug) => {
      const [title, face] = [this.#faces.title(slug), net.find(slug)];

      return face
        ? gettext("%(title)s in slot %(slot)s, %(sides)s.", {
            title,
            slot: face.slot + 1,
            sides: net.describe(slug),
          })
        : gettext("%(title)s is off.", { title });
    });
    this.#group.announce(told.join(" "));
  }
}
