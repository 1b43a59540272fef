// A printed report is whole, whatever was searched for. It has all with `data-print` open.
let isPrinting = false;

addEventListener("beforeprint", () => {
  isPrinting = true;
  clearFilters();
  showView();
  for (const details of document.querySelectorAll("details[data-print]")) details.open = true;
});
addEventListener("afterprint", () => {
  isPrinting = false;
  followAddress(false);
});
