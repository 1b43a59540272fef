// Shows the columns of the chosen tools, and works out where those differ.

function differ(row) {
  const outcomes = new Set();
  for (const cell of row.querySelectorAll("[data-outcome]:not([hidden])")) {
    outcomes.add(cell.dataset.outcome);
  }
  // A case that was not judged is no disagreement.
  outcomes.delete("skip");
  outcomes.delete("blocked");
  return outcomes.size > 1;
}

document.addEventListener("draw", () => {
  const chosen = new FormData(viewForm).getAll("tool");
  // `data-tools` names the tools that an element is about. It shows while any of them is chosen.
  for (const element of document.querySelectorAll("[data-tools]")) {
    element.hidden = !element.dataset.tools.split(" ").some((tool) => chosen.includes(tool));
  }
  for (const requirement of document.querySelectorAll("tbody[data-differs]")) {
    requirement.dataset.differs = [...requirement.rows].some(differ) ? "yes" : "no";
  }
  for (const sheet of document.querySelectorAll(".sheet")) {
    const differing = sheet.querySelectorAll('[data-differs="yes"]').length;
    const remark = sheet.closest("details").querySelector('[data-slot="differing"]');
    remark.textContent = differing ? `, ${differing} on which they differ` : "";
    const columns = sheet.tHead.querySelectorAll("th:not([hidden])").length;
    for (const cell of sheet.querySelectorAll("[colspan]")) cell.colSpan = columns;
  }
});

for (const button of document.querySelectorAll("[data-choose]")) {
  button.addEventListener("click", () => {
    const boxes = document.querySelectorAll('input[name="tool"]');
    for (const box of boxes) box.checked = button.dataset.choose === "all";
    onControl(boxes[0]);
  });
}
