import { BoxTool } from "./box.js";
import { EntryTool } from "./entry.js";
import { LineTool } from "./line.js";
import { PencilTool } from "./pencil.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {ToolSpec} from "../board/scene.js" */
/** @import {Tool} from "./tool.js" */

/** @type {Record<string, new (spec: ToolSpec, geometry: Geometry) => Tool>} */
const KINDS = { box: BoxTool, entry: EntryTool, line: LineTool, pencil: PencilTool };

let failures = 0;

/**
 * Any other kind is the default export of the file of its name, fetched when a puzzle needs it.
 * @param {ToolSpec[]} specs
 */
export async function loadTools(specs = []) {
  for (const { kind } of specs) {
    try {
      // A browser remembers that an address has failed, so each new try has its own.
      const query = failures ? `?${failures}` : "";
      KINDS[kind] ??= (await import(`./${kind}.js${query}`)).default;
    } catch (error) {
      failures++;
      throw error;
    }
  }
}

/**
 * @param {ToolSpec[]} specs
 * @param {Geometry} geometry
 */
export function makeTools(specs, geometry) {
  return specs.map((spec) => new KINDS[spec.kind](spec, geometry));
}
