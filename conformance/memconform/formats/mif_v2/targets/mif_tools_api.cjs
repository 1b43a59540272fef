// The two operations that @varunshodh/mif-tools has in its API, but not in its command line.
const fs = require("node:fs");
const path = require("node:path");

const [root, operation, input] = process.argv.slice(2);
const mif = require(path.resolve(root, "dist", "index.js"));
const text = fs.readFileSync(input, "utf-8");

if (operation === "detect") {
  const adapter = new mif.AdapterRegistry().autoDetect(text);
  console.log(JSON.stringify({ format: adapter ? adapter.formatId() : null }));
} else {
  const [document] = mif.deduplicate(mif.load(text, "shodh"));
  console.log(mif.dump(document));
}
