/** The entry point of the gallery and of an organizer's preview: a board with no socket. */

import { Example } from "./gallery/example.js";
import { loadTools } from "./tools/kinds.js";
import { byId } from "./view/dom.js";

/** @type {import("./gallery/sandbox.js").Playable[]} */
const puzzles = JSON.parse(byId("playable").textContent ?? "");
await Promise.all(puzzles.map(({ tools }) => loadTools(tools)));
new Example(puzzles, byId("stage").dataset.puzzle ?? "");
