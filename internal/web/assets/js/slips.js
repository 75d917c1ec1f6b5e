// Keys for entering slips: typing replaces what a field holds, and Escape goes back to the table number.

/** @param {HTMLElement} page */
export function enhance(page) {
  const table = page.querySelector("input[name=table]");
  if (!(table instanceof HTMLInputElement)) return;
  const focused = document.activeElement;
  // Whoever has begun to type keeps what they typed.
  if (focused instanceof HTMLInputElement && focused.value === focused.defaultValue) focused.select();
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    table.focus();
    table.select();
  });
  page.querySelector("[data-scripted]")?.removeAttribute("hidden");
}
