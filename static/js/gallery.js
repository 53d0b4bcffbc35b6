/** The gallery's entry point: a genre's example on the solving page's board, with no socket. */

import { Example } from "./gallery/example.js";
import { byId } from "./view/dom.js";

new Example(JSON.parse(byId("scene").textContent ?? ""), byId("stage").dataset.checkUrl ?? "");
