// Keeps the view in the address, so that a shared link and Back both restore it.
//
// The query holds the controls, and what the reader has opened or closed. The fragment names the
// place.
const FEW_MATCHES = 3; // so few are opened at once
const TYPING_PAUSE = 150; // in milliseconds. The first letter alone would match, and draw, all
const chosenStates = new Map(); // by id, whether the reader wants it open
let linkedId = "";
let isTyping = false;
let pendingSearch = 0;

function isCheckable(control) {
  return control.type === "checkbox" || control.type === "radio";
}

function queryOf(form) {
  return new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
}

const firstQuery = queryOf(viewForm);

function writeAddress(method) {
  const query = queryOf(viewForm);
  for (const name of new Set(firstQuery.keys())) {
    // A control that is as it began says nothing. An empty value stands for "none is ticked".
    if (query.getAll(name).join() === firstQuery.getAll(name).join()) query.delete(name);
    else if (!query.has(name)) query.set(name, "");
  }
  for (const [id, isOpen] of chosenStates) query.append(isOpen ? "open" : "closed", id);
  const url = new URL(location);
  url.search = query.toString().replaceAll("%2F", "/");
  url.hash = encodeURI(linkedId);
  try {
    history[method]({ wasShown: true }, "", url);
  } catch {
    // A sandboxed viewer forbids this. The page still works.
  }
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  viewForm.reset();
  for (const control of viewForm.elements) {
    if (!query.has(control.name)) continue;
    if (isCheckable(control)) control.checked = query.getAll(control.name).includes(control.value);
    else control.value = query.get(control.name);
  }
  chosenStates.clear();
  for (const id of query.getAll("open")) chosenStates.set(id, true);
  for (const id of query.getAll("closed")) chosenStates.set(id, false);
  try {
    linkedId = decodeURIComponent(location.hash.slice(1));
  } catch {
    linkedId = ""; // the link was cut short
  }
}

function showView() {
  clearTimeout(pendingSearch);
  const matches = applyFilters();
  for (const details of document.querySelectorAll("details[id]")) {
    const holdsMatches = matches !== null && details.matches("[data-list]");
    const isMatch = matches !== null && matches <= FEW_MATCHES;
    const beginsOpen = details.hasAttribute("data-open");
    details.open = chosenStates.get(details.id) ?? (holdsMatches || isMatch || beginsOpen);
  }
  document.querySelector(".linked")?.classList.remove("linked");
}

function isFilteredOut(element) {
  if (!element || element.closest("[hidden]")) return true;
  return element.matches("section, footer") && element.offsetHeight === 0;
}

// Opens the linked element and all around it. A link outweighs a search that hides its target.
function revealLinked() {
  if (!linkedId) return null;
  if (isFilteredOut(document.getElementById(linkedId))) {
    viewForm.reset();
    showView();
  }
  const linked = document.getElementById(linkedId);
  for (let node = linked; node; node = node.parentElement) {
    if (node.tagName === "DETAILS" && !node.open) {
      node.open = true;
      chosenStates.delete(node.id);
    }
  }
  linked?.classList.add("linked");
  return linked;
}

function scrollToShow(linked) {
  // The cases behind a cell float over the page, so it is the cell that has a place.
  const cell = document.querySelector(`[data-opens="${CSS.escape(linked.id)}"]`);
  if (cell) cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  else linked.scrollIntoView();
}

function followAddress(mayScroll) {
  isTyping = false;
  readAddress();
  showView();
  const linked = revealLinked();
  if (linked && mayScroll) scrollToShow(linked);
  writeAddress("replaceState");
}

// What a link has opened stays open when the address comes to name another place.
function keepLinkedOpen() {
  for (let node = document.getElementById(linkedId); node; node = node.parentElement) {
    const isOpened = node.tagName === "DETAILS" && node.open && !node.hasAttribute("data-open");
    if (isOpened && node.id) chosenStates.set(node.id, true);
  }
}

function onToggle(details) {
  const willOpen = !details.open;
  keepLinkedOpen();
  chosenStates.set(details.id, willOpen);
  const isAsItBegan = willOpen === details.hasAttribute("data-open");
  if (isAsItBegan && searchWords().length === 0) chosenStates.delete(details.id);
  if (willOpen) linkedId = details.id;
  else if (details.contains(document.getElementById(linkedId))) linkedId = "";
  writeAddress("replaceState");
}

function onControl(control) {
  linkedId = "";
  if (control.name !== "q") {
    isTyping = false;
    writeAddress("pushState");
    showView();
    return;
  }
  // All the letters of one search are one step for Back.
  chosenStates.clear();
  writeAddress(isTyping ? "replaceState" : "pushState");
  isTyping = control.value !== "";
  clearTimeout(pendingSearch);
  pendingSearch = setTimeout(() => {
    showView();
    scrollTo(0, 0);
  }, TYPING_PAUSE);
}

document.addEventListener("click", (event) => {
  const summary = event.target.closest("details[id] > summary");
  if (summary && !event.target.closest("a")) onToggle(summary.parentElement);
});
document.addEventListener("input", (event) => {
  if (event.target.form === viewForm) onControl(event.target);
});
document.querySelector(".matches button").addEventListener("click", () => {
  viewForm.elements.q.value = "";
  isTyping = false; // clearing is a step of its own
  onControl(viewForm.elements.q);
});
viewForm.addEventListener("submit", (event) => event.preventDefault());
// After Back, the browser itself returns to where the reader was.
addEventListener("popstate", (event) => followAddress(!event.state?.wasShown));
followAddress(true);
