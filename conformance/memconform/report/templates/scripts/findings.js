// Draws the findings, a page at a time, so that any number of them opens at once.
//
// The page that a list shows follows from the address: it is the one with the linked entry.
const FINDINGS_PER_PAGE = 20;
const FILES_PER_PAGE = 50;
const PRINTED_PER_RULE = 1000;
const PRINTED_WITH_LINES = 5;

// report/pages/findings.py writes this data.
const data = JSON.parse(document.getElementById("finding-data").textContent);
const findings = data.findings.map(([rule, file, line, message, pointer, found, tags], index) => ({
  id: `finding-${index + 1}`,
  rule: data.rules[rule],
  fileId: `file-${file + 1}`,
  path: data.paths[file],
  line,
  message: data.texts[message],
  pointer: data.texts[pointer],
  found: data.texts[found],
  tags: data.texts[tags],
  snippet: data.snippets[`${file}:${line}`],
}));

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function capital(letter) {
  return letter.toUpperCase();
}

function copyOf(templateId) {
  return document.getElementById(templateId).content.firstElementChild.cloneNode(true);
}

function slot(element, name) {
  return element.querySelector(`[data-slot="${name}"]`);
}

// Backticks mark code. Everything goes in as text.
function setProse(element, text) {
  const parts = text.split("`");
  if (parts.length % 2 === 0) {
    element.textContent = text;
    return;
  }
  for (const [index, part] of parts.entries()) {
    const piece = document.createElement(index % 2 ? "code" : "span");
    piece.textContent = part;
    element.append(piece);
  }
}

function groupedBy(list, keyOf) {
  const groups = new Map();
  for (const entry of list) {
    const key = keyOf(entry);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(entry);
  }
  return groups;
}

function placeOf(finding) {
  return finding.line ? `${finding.path}:${finding.line}` : finding.path;
}

function matches(finding, words) {
  if (words.length === 0) return true;
  const { message, pointer, found, tags, rule } = finding;
  const parts = [placeOf(finding), message, pointer, found, tags, rule.words];
  finding.text ??= parts.join(" ").toLowerCase();
  return words.every((word) => finding.text.includes(word));
}

function drawSnippet(element, finding) {
  const [firstLine, lines] = finding.snippet;
  for (const [index, text] of lines.entries()) {
    const line = document.createElement("span");
    line.dataset.line = firstLine + index;
    line.textContent = text;
    if (firstLine + index === finding.line) line.className = "faulty";
    element.append(line);
  }
}

function findingElement(finding, withLines = true) {
  const element = copyOf("finding-template");
  element.id = finding.id;
  element.classList.add(finding.rule.tone);
  slot(element, "place").textContent = placeOf(finding);
  slot(element, "place").href = `#${finding.id}`;
  slot(element, "pointer").textContent = finding.pointer;
  if (finding.tags) slot(element, "tags").textContent = finding.tags;
  else slot(element, "tags").remove();
  setProse(slot(element, "message"), finding.message.replace(/^[a-z](?=[a-z]* )/, capital));
  if (finding.found) slot(element, "found").querySelector("code").textContent = finding.found;
  else slot(element, "found").remove();
  if (finding.snippet && withLines) drawSnippet(slot(element, "snippet"), finding);
  else slot(element, "snippet").remove();
  return element;
}

// Under its file, a finding needs no path. It needs its rule, unless the one before has the same.
function findingOfFile(finding, index, onPage) {
  const element = findingElement(finding);
  const card = document.getElementById(finding.rule.id);
  slot(element, "place").textContent = finding.line ? `Line ${finding.line}` : "The whole file";
  slot(element, "place").before(card.querySelector(".mark").cloneNode(true), " ");
  if (onPage[index - 1]?.rule !== finding.rule) {
    element.append(card.querySelector(".facts").cloneNode(true));
  }
  return element;
}

function pagerElement(ids, page, size) {
  const pager = copyOf("pager-template");
  const pages = Math.ceil(ids.length / size);
  function turnTo(wanted) {
    const within = Math.min(Math.max(Math.trunc(wanted) || 0, 0), pages - 1);
    location.hash = ids[within * size];
  }
  const number = pager.querySelector("input");
  number.value = page + 1;
  number.max = pages;
  number.addEventListener("change", () => turnTo(number.value - 1));
  slot(pager, "pages").textContent = pages.toLocaleString("en");
  slot(pager, "previous").disabled = page === 0;
  slot(pager, "previous").addEventListener("click", () => turnTo(page - 1));
  slot(pager, "next").disabled = page === pages - 1;
  slot(pager, "next").addEventListener("click", () => turnTo(page + 1));
  return pager;
}

function drawPage(container, entries, size, wantedId, elementOf) {
  const ids = entries.map((entry) => entry.id);
  const page = Math.floor(Math.max(ids.indexOf(wantedId), 0) / size);
  container.replaceChildren(...entries.slice(page * size, (page + 1) * size).map(elementOf));
  if (entries.length > size) container.append(pagerElement(ids, page, size));
}

function drawForPrint(container, own) {
  const printed = own.slice(0, PRINTED_PER_RULE);
  const elements = printed.map((one, index) => findingElement(one, index < PRINTED_WITH_LINES));
  container.replaceChildren(...elements);
  if (own.length > printed.length) {
    container.append(`The HTML file has ${counted(own.length - printed.length, "more finding")}.`);
  }
}

function drawByRule(shown) {
  const byRule = groupedBy(shown, (finding) => finding.rule);
  for (const rule of data.rules) {
    const card = document.getElementById(rule.id);
    const own = byRule.get(rule) ?? [];
    const files = new Set(own.map((finding) => finding.path));
    card.hidden = own.length === 0;
    slot(card, "amount").textContent =
      `${counted(own.length, "finding")} in ${counted(files.size, "file")}`;
    const elementOf = (finding) => findingElement(finding);
    if (isPrinting) drawForPrint(slot(card, "list"), own);
    else drawPage(slot(card, "list"), own, FINDINGS_PER_PAGE, linkedId, elementOf);
  }
}

function fileElement(file) {
  const card = copyOf("file-template");
  card.id = file.id;
  slot(card, "path").textContent = file.findings[0].path;
  const amounts = [];
  for (const [noun, own] of groupedBy(file.findings, (finding) => finding.rule.noun)) {
    amounts.push(counted(own.length, noun));
  }
  slot(card, "amount").textContent = amounts.join(", ");
  const inOrder = file.findings.toSorted((one, other) => one.line - other.line);
  drawPage(slot(card, "list"), inOrder, FINDINGS_PER_PAGE, linkedId, findingOfFile);
  return card;
}

function drawByFile(shown) {
  const byFile = groupedBy(shown, (finding) => finding.fileId);
  const files = [...byFile].map(([id, own]) => ({ id, findings: own }));
  const wantedId = shown.find((finding) => finding.id === linkedId)?.fileId ?? linkedId;
  drawPage(document.getElementById("by-file"), files, FILES_PER_PAGE, wantedId, fileElement);
}

document.addEventListener("draw", ({ detail: search }) => {
  const controls = viewForm.elements;
  if (data.rules.some((rule) => rule.id === linkedId)) controls.by.value = "rule";
  if (linkedId.startsWith("file-")) controls.by.value = "file";
  const severity = controls.severity?.value;
  const shown = findings.filter(
    (finding) => (!severity || finding.rule.noun === severity) && matches(finding, search.words),
  );
  const isByFile = controls.by.value === "file" && !isPrinting;
  drawByRule(isByFile ? [] : shown);
  drawByFile(isByFile ? shown : []);
  search.matches += shown.length;
});
