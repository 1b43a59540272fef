// A REMEMBER.md parser, and the few lines that connect it to memconform:
//   memconform run --cmd "node docs/examples/remember-adapter.mjs"
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

function parse(text) {
  const sections = [];
  let fence = null; // the ``` or ~~~ that opened the code block which we are in
  for (const line of text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/)) {
    const [, marker, rest] = line.match(/^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/s) ?? [];
    if (marker && !fence) fence = marker;
    else if (marker?.startsWith(fence) && !rest.trim()) fence = null;
    const heading = !fence && line.match(/^##[ \t]+(.*?)(?:[ \t]+#+)?[ \t]*$/s);
    // A line before the first heading belongs to no section.
    if (heading) sections.push({ name: heading[1], lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections.map(({ name, lines }) => ({ name, body: lines.join("\n").trim() }));
}

function answer(request) {
  if (request.op === "hello") {
    const claims = [{ format: "remember", role: "parser", levels: ["parser"], ops: ["parse"] }];
    return { protocol: 1, name: "remember-example", version: "1", claims };
  }
  if (request.op !== "parse") return { status: "unsupported" };
  const text = readFileSync(request.inputs.document, "utf8");
  return { status: "ok", result: { sections: parse(text) } };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answer(request) }));
}
