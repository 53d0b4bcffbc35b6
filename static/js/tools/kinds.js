import { BoxTool } from "./box.js";
import { EntryTool } from "./entry.js";
import { LineTool } from "./line.js";
import { PencilTool } from "./pencil.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {ToolSpec} from "../board/scene.js" */
/** @import {Tool} from "./tool.js" */

/** @type {Record<string, new (spec: ToolSpec, geometry: Geometry) => Tool>} */
const KINDS = { box: BoxTool, entry: EntryTool, line: LineTool, pencil: PencilTool };

/**
 * @param {ToolSpec[]} specs
 * @param {Geometry} geometry
 */
export function makeTools(specs, geometry) {
  return specs.map((spec) => new KINDS[spec.kind](spec, geometry));
}
