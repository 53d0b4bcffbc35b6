/** Runs a catalog as a page would, and then calls the functions of language.js. */

import { text } from "node:stream/consumers";
import { runInThisContext } from "node:vm";

const { catalog, calls } = JSON.parse(await text(process.stdin));
globalThis.document = { documentElement: { lang: "zh-hans" } };
runInThisContext(catalog);
const language = await import("../../static/js/language.js");
console.log(JSON.stringify(calls.map(([name, ...values]) => language[name](...values))));
