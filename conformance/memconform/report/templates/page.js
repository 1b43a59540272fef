// Search, filters and links.
// The filters live in the URL's query, and the open item in its fragment.
const form = document.querySelector(".filters");
const items = [...document.querySelectorAll(".item")];
const texts = new Map();

function textOf(item) {
  if (!texts.has(item)) texts.set(item, item.textContent.toLowerCase());
  return texts.get(item);
}

function passes(item, name, value) {
  if (name === "q") return textOf(item).includes(value.toLowerCase());
  return item.dataset[name] === value;
}

function applyFilters() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  for (const item of items) {
    item.hidden = !chosen.every(([name, value]) => passes(item, name, value));
  }
  for (const section of document.querySelectorAll(".section:has(.item)")) {
    section.hidden = !section.querySelector(".item:not([hidden])");
    if (chosen.length) section.open = true;
  }
  const shown = items.filter((item) => !item.hidden).length;
  form.querySelector("output").value = chosen.length ? `${shown} of ${items.length} shown` : "";
  const url = new URL(location);
  url.search = new URLSearchParams(chosen);
  try {
    history.replaceState(null, "", url);
  } catch {
    // A sandboxed viewer forbids this. The filters still work.
  }
}

function revealLinked() {
  document.querySelector(".linked")?.classList.remove("linked");
  const linked = document.getElementById(decodeURI(location.hash.slice(1)));
  if (!linked) return;
  for (let node = linked; node; node = node.parentElement) {
    node.hidden = false;
    if (node.tagName === "DETAILS") node.open = true;
  }
  linked.classList.add("linked");
  linked.scrollIntoView();
}

if (form) {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const control = form.elements.namedItem(name);
    if (control?.type === "checkbox") control.checked = true;
    else if (control) control.value = value;
  }
  form.addEventListener("input", applyFilters);
  form.addEventListener("submit", (event) => event.preventDefault());
  applyFilters();
}
addEventListener("hashchange", revealLinked);
addEventListener("beforeprint", () => {
  for (const item of items) {
    if (!["pass", "skip"].includes(item.dataset.outcome)) item.open = true;
  }
});
revealLinked();
