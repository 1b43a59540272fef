// The search and the filters.
//
// What can be found has `data-item`. What holds such items has `data-list`, and is hidden when none
// of them is left. A control with `data-filter` hides the items whose data attribute of the
// control's name has another value.
const viewForm = document.getElementById("view");
const searchTexts = new WeakMap();

function searchWords() {
  return viewForm.elements.q.value.toLowerCase().split(/\s+/).filter(Boolean);
}

// An item is found by its own text, and by the `data-words` of all that is around it.
function searchTextOf(item) {
  if (!searchTexts.has(item)) {
    let text = item.textContent;
    for (let node = item; node; node = node.parentElement) {
      text += ` ${node.dataset.words ?? ""}`;
    }
    searchTexts.set(item, text.toLowerCase().replace(/\s+/g, " "));
  }
  return searchTexts.get(item);
}

function activeFilters() {
  const isSet = (control) => (control.type === "checkbox" ? control.checked : control.value);
  return [...document.querySelectorAll("[data-filter]")].filter(isSet);
}

function isWanted(item, words, filters) {
  for (const filter of filters) {
    const value = item.dataset[filter.name];
    if (value !== undefined && value !== filter.value) return false;
  }
  return words.every((word) => searchTextOf(item).includes(word));
}

// Hides what is not wanted, and gives the number of matches.
function applyFilters() {
  // A page's own script draws its lists on this event, and adds its matches.
  const search = { words: searchWords(), matches: 0 };
  document.dispatchEvent(new CustomEvent("draw", { detail: search }));

  const filters = activeFilters();
  for (const item of document.querySelectorAll("[data-item]")) {
    const outerItem = item.parentElement.closest("[data-item]");
    item.hidden = outerItem?.hidden || !isWanted(item, search.words, filters);
    if (!item.hidden && !outerItem) search.matches += 1;
  }
  const reasonsToStay = ":is([data-item], [data-drawn], [data-filter]):not([hidden])";
  const isNarrowed = search.words.length > 0 || filters.length > 0;
  for (const list of document.querySelectorAll("[data-list]")) {
    list.hidden = isNarrowed && !list.querySelector(reasonsToStay);
  }

  document.body.classList.toggle("searching", search.words.length > 0);
  const noun = search.matches === 1 ? "match" : "matches";
  const output = document.querySelector(".matches output");
  output.value = `${search.matches.toLocaleString("en")} ${noun}`;
  return isNarrowed ? search.matches : null;
}
