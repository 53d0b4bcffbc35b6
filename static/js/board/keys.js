import { gettext, term } from "../language.js";
import { nextGiven, nextTick } from "../tools/ticks.js";

/** @import {Editor} from "./editor.js" */
/** @import {Direction} from "./geometry.js" */

/**
 * @typedef {object} Keystroke
 * @property {string} key
 * @property {string} code
 * @property {boolean} shift
 * @property {boolean} control Ctrl, or Cmd on a Mac.
 * @property {boolean} alt Alt, Option or AltGr.
 * @property {boolean} [numLock]
 *
 * @typedef {object} Requests What keys ask of the page round the board.
 * @property {() => void} ping
 * @property {() => void} help
 * @property {(factor: number) => void} zoom
 * @property {(by: number) => void} turn Goes to a neighbouring puzzle.
 * @property {(text: string) => void} announce
 */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/**
 * An input method hides the key, and leaves only its position.
 * @type {Record<string, string | undefined>}
 */
const SLASHES = { Slash: "/", NumpadDivide: "/", Backslash: "\\", IntlRo: "\\" };

/** The keyboard's commands on one board. */
export class Keys {
  #editor;
  #page;
  #escaped = false;

  /**
   * @param {Editor} editor
   * @param {Requests} page
   */
  constructor(editor, page) {
    this.#editor = editor;
    this.#page = page;
  }

  /**
   * @param {Keystroke} stroke
   * @returns {boolean} whether the key was used, so that the browser should not act on it
   */
  press(stroke) {
    if (stroke.key === "Shift") return false;
    const escaped = this.#escaped;
    this.#escaped = stroke.key === "Escape";
    if (stroke.key === "Tab") return !escaped && this.#tab(stroke);
    if (this.#editor.takeKey(stroke, this.#page)) return true;
    if (this.#editor.tool.press(stroke, this.#editor, this.#page)) return true;
    if (this.#pencil(stroke)) return true;
    // Windows reports AltGr as Ctrl and Alt together.
    if (stroke.control && !stroke.alt) return this.#navigate(stroke) || this.#chord(stroke);
    const character = characterOf(stroke);
    if (character && this.#character(character)) return true;
    return !stroke.alt && (this.#navigate(stroke) || this.#command(stroke));
  }

  /**
   * Shift and a digit make a corner mark, and Ctrl and a digit a centre mark.
   * @param {Keystroke} stroke
   */
  #pencil({ key, code, shift, control, alt, numLock }) {
    const editor = this.#editor;
    const [, row, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
    if (!digit || alt || !editor.preferences.pencilChords) return false;
    // AZERTY needs Shift for the digit itself. Windows hides Shift on the numpad, and sends End.
    const hidden = row === "Numpad" && numLock && /^(?!Process)\w\w/.test(key);
    const shifted = hidden || (shift && (row === "Numpad" || key !== digit));
    const tool = editor.tools.filter(({ spec }) => spec.kind === "pencil")[control ? 1 : 0];
    if (!tool || !(control || shifted)) return false;
    editor.type(digit, tool);
    return true;
  }

  /** @param {Keystroke} stroke */
  #tab({ shift, control, alt }) {
    if (control || alt || !this.#editor.preferences.tabMoves) return false;
    this.#editor.selection.advance("right", shift);
    return true;
  }

  /** @param {Keystroke} stroke */
  #navigate({ key, shift, control }) {
    const { selection, geometry } = this.#editor;
    const direction = ARROWS[key];
    if (direction) {
      this.#editor.move(direction, { extend: shift, far: control });
    } else if (key === "Home" || key === "End") {
      const places = control ? geometry.order : geometry.row(selection.cursor);
      selection.moveTo(places[key === "Home" ? 0 : places.length - 1], { extend: shift });
    } else {
      return false;
    }
    return true;
  }

  /** @param {Keystroke} stroke */
  #chord({ key, code, shift }) {
    const editor = this.#editor;
    const { selection, geometry } = editor;
    // On a layout with no Latin letters, a shortcut goes by the key's position.
    const latin = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
    const name = latin.toLowerCase();
    const range = selection.places.size > 1;
    if (name === "z" && !shift) editor.undo();
    else if (name === "z" || name === "y") editor.redo();
    else if (name === "a") selection.cover(geometry.order);
    else if (name === " ") selection.cover(geometry.column(selection.cursor));
    else if (name === "enter") editor.fillSelection();
    else if (name === "d" && range) editor.fillAlong("down");
    else if (name === "r" && range && !shift) editor.fillAlong("right");
    else return false;
    return true;
  }

  /** @param {Keystroke} stroke */
  #command({ key, shift }) {
    const editor = this.#editor;
    const { selection, geometry } = editor;
    if (key === "Enter") editor.move(shift ? "up" : "down");
    else if (key === "Delete") editor.erase();
    else if (key === "Backspace") editor.backspace();
    else if (key === " " && shift) selection.cover(geometry.row(selection.cursor));
    else if (key === " " && editor.midNumber) editor.advance();
    else if (key === " ") editor.cycle();
    else if (key === "PageDown") this.#page.turn(1);
    else if (key === "PageUp") this.#page.turn(-1);
    else if (key === "Escape") {
      editor.penDown = false;
      editor.stroke = null;
      selection.moveTo(selection.cursor);
    } else return false;
    return true;
  }

  /**
   * The puzzle's own characters come before any shortcut.
   * @param {string} character
   */
  #character(character) {
    const editor = this.#editor;
    const letter = character.toLowerCase();
    // Any letter can be a note, but not at the price of the only way to an edge.
    const turns = letter === "r" && editor.tool.edges && !editor.tool.spec.keypad?.includes("R");
    if (!turns && editor.type(character)) return true;
    const { tools, selection, geometry } = editor;
    const tool =
      letter === ","
        ? tools[(tools.indexOf(editor.tool) + 1) % tools.length]
        : tools.find(({ key }) => key.toLowerCase() === letter);
    if (tool) {
      editor.useTool(tool === editor.tool ? editor.tools[0] : tool);
      this.#page.announce(gettext("%(name)s tool", { name: term(editor.tool.name) }));
    } else if (
      !turns &&
      tools.some((other) => !other.spec.modal && editor.type(character, other))
    ) {
      return true;
    } else if (letter === "r" && editor.tool.edges) {
      selection.turn(character === letter ? 1 : -1);
      const { side, cursor } = selection;
      this.#page.announce(side ? geometry.sideName(cursor, side) : gettext("The cell"));
    } else if (letter === "t" && editor.editable) {
      editor.trial.begin();
      this.#page.announce(gettext("Trial open"));
    } else if (letter === "=") editor.commit(nextGiven(geometry, editor.marks, selection.cursor));
    else if (letter === "s") editor.selecting = !editor.selecting;
    else if (letter === "p") {
      editor.penDown = !editor.penDown;
      this.#page.announce(editor.penDown ? gettext("Pen down") : gettext("Pen up"));
    } else if (letter === "l") this.#page.ping();
    else if (letter === "?") this.#page.help();
    else if (letter === ">") this.#page.zoom(1.5);
    else if (letter === "<") this.#page.zoom(1 / 1.5);
    else if ("[]{}".includes(letter)) this.#tick("[{".includes(letter), "{}".includes(letter));
    else return false;
    return true;
  }

  /**
   * @param {boolean} inRow
   * @param {boolean} back
   */
  #tick(inRow, back) {
    const { geometry, selection, marks } = this.#editor;
    const lanes = geometry
      .lanesThrough(selection.cursor)
      .filter(({ side }) => (side === "left" || side === "right") === inRow);
    const set = nextTick(lanes, marks, back);
    if (this.#editor.commit(set)) {
      const values = { clue: geometry.name(set[0][1]) };
      this.#page.announce(
        back ? gettext("Unticked %(clue)s", values) : gettext("Ticked %(clue)s", values),
      );
    }
  }
}

/**
 * The character that a keystroke stands for. A digit key gives its digit on any layout, unless
 * Shift or AltGr picks another character from it, such as the slash on a German 7.
 * @param {Keystroke} stroke
 */
function characterOf({ key, code, shift, alt, control }) {
  // Alt with a letter or a digit belongs to the browser's menus and tabs.
  if (alt && !control && /^[a-z\d]$/i.test(key)) return undefined;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const printable = [...key].length === 1 && key !== " " ? key.normalize("NFKC") : undefined;
  if (printable && (shift || alt)) return printable;
  const letter = key === "Process" ? /^Key(.)$/.exec(code)?.[1].toLowerCase() : undefined;
  return digit ?? printable ?? letter ?? SLASHES[code];
}
