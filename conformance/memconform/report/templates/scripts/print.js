// A printed report is whole, whatever was searched for. It has all with `data-print` open.
let isPrinting = false;

addEventListener("beforeprint", () => {
  isPrinting = true;
  viewForm.elements.q.value = "";
  for (const filter of activeFilters()) {
    if (isCheckable(filter)) filter.checked = false;
    else filter.value = "";
  }
  showView();
  for (const details of document.querySelectorAll("details[data-print]")) details.open = true;
});
addEventListener("afterprint", () => {
  isPrinting = false;
  followAddress(false);
});
