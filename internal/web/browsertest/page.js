// What the harness does inside a page. The file is wrapped in a function, which calls one of these.

/** @param {string | null} text */
const spaced = (text) => (text ?? "").replace(/\s+/g, " ").trim();

/** @param {string | null} text */
const folded = (text) => spaced(text).replaceAll("’", "'").toLowerCase();

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Returns the one visible element that a person would take a phrase to mean.
 * @param {string} phrase "text", or "nearby text > text"
 * @param {string} selector
 * @param {(element: HTMLElement) => (string | null)[]} namesOf
 */
function find(phrase, selector, namesOf) {
  const [wanted = "", near] = phrase.split(" > ").map(folded).reverse();
  const visible = all(selector).filter((e) => e.checkVisibility());
  let found = visible.filter((e) => namesOf(e).map(folded).includes(wanted));
  if (found.length === 0) found = visible.filter((e) => namesOf(e).some((name) => folded(name).includes(wanted)));
  if (near) {
    /** @type {(e: HTMLElement | null) => number} */
    const reach = (e) => (!e ? Infinity : folded(e.innerText).includes(near) ? e.innerText.length : reach(e.parentElement));
    found = found.filter((e) => reach(e) < Infinity).sort((a, b) => reach(a) - reach(b));
  }
  const best = (near ? undefined : found.find((e) => e.closest("main"))) ?? found[0];
  if (best) return best;
  const offered = visible.map((e) => spaced(namesOf(e)[0] ?? ""));
  throw new Error(`${location.pathname} has no "${phrase}" among: ${offered.join(" | ")}`);
}

/** @param {string} label */
export function field(label) {
  const input = find(label, "input, select, textarea", (e) => [
    ...[.../** @type {HTMLInputElement} */ (e).labels ?? []].map((l) => l.innerText),
    e.getAttribute("aria-label"),
    e.getAttribute("name"),
  ]);
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (input);
}

/** @param {string} label */
export const valueOf = (label) => field(label).value;

/**
 * @param {string} label
 * @param {string} value
 */
export function fill(label, value) {
  const input = field(label);
  input.focus();
  if (input instanceof HTMLSelectElement) {
    const options = [...input.options];
    const option = options.find((o) => o.value === value || folded(o.text) === folded(value)) ?? options.find((o) => folded(o.text).includes(folded(value)));
    if (!option) throw new Error(`no "${value}" among: ${options.map((o) => o.text).join(" | ")}`);
    value = option.value;
  }
  input.value = value;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/**
 * Scrolls to something clickable and returns where it is. If the next click lands elsewhere, it only sets window.missed.
 * @param {string} text
 */
export function aim(text) {
  const target = find(text, "a[href], button, summary, label, input[aria-label]", (e) => [e.innerText, e.getAttribute("aria-label")]);
  target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  Reflect.set(window, "missed", false);
  addEventListener("click", (click) => {
    if (click.composedPath().includes(target)) return;
    click.preventDefault();
    Reflect.set(window, "missed", true);
  }, { capture: true, once: true });
  const box = target.getClientRects()[0] ?? target.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {string} selector */
export const texts = (selector) => all(selector).map((e) => spaced(e.innerText ?? e.textContent));

/** @param {string} text */
export const shows = (text) => folded(document.body.innerText).includes(folded(text));

/** Waits long enough for a form to start leaving and for autofocus to act, then says whether the page is ready. */
export async function settled() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await document.fonts.ready;
  const enhanced = document.documentElement.hasAttribute("data-ready") || !document.querySelector("script[type=module]");
  return document.readyState === "complete" && enhanced;
}

export function layoutFaults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = [...(document.documentElement.outerHTML.match(/⟦.*?⟧/g) ?? [])].map((key) => `no catalogue has ${key}`);
  if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} px wide in a window of ${clientWidth}`);
  for (const e of all("label, button")) {
    const cut = e.clientWidth > 1 && e.scrollWidth > e.clientWidth && getComputedStyle(e).overflowX === "hidden";
    if (cut) faults.push(`"${spaced(e.innerText)}" is cut short`);
    if (/^\p{L}+$/u.test(e.innerText) && e.firstChild instanceof Text) {
      const word = new Range();
      word.selectNode(e.firstChild);
      if (word.getClientRects().length > 1) faults.push(`"${e.innerText}" is broken over two lines`);
    }
  }
  return faults;
}

/** Returns each way in which text is inked on the page: its colour and size, and all that lies behind it. */
export function inks() {
  /** @type {(e: Element | null) => string[]} */
  const behind = (e) => {
    if (!e) return [];
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(e);
    return [`${backgroundColor} ${backgroundImage} ${opacity}`, ...behind(e.parentElement)];
  };
  const written = all("body *").filter((e) => e.checkVisibility() && (e.matches("input, select, textarea") || [...e.childNodes].some((n) => n instanceof Text && spaced(n.data))));
  return [...new Set(written.map((e) => {
    const { color, fontSize, fontWeight } = getComputedStyle(e);
    const { width, height } = e.getBoundingClientRect();
    // axe-core passes over what is disabled, clipped away or a single sign, so that vouches for no other text.
    const passedOver = Boolean(e.closest(":disabled")) || width <= 1 || height <= 1 || spaced(e.innerText).length <= 1;
    return [color, fontSize, fontWeight, passedOver, ...behind(e).filter((layer) => layer !== "rgba(0, 0, 0, 0) none 1")].join();
  }))];
}

/** @typedef {{ id: string, nodes: { html: string, failureSummary: string }[] }} Violation */

/** @param {string} withContrast "true" or "false" */
export async function accessibilityFaults(withContrast) {
  /** @type {{ _audit: { rules: { id: string, impact: string }[] }, run: (options: object) => Promise<{ violations: Violation[] }> }} */
  const axe = Reflect.get(window, "axe");
  const leftOut = axe._audit.rules.filter((r) => r.impact === "minor" || r.impact === "moderate" || (r.id === "color-contrast" && withContrast === "false"));
  const rules = Object.fromEntries(leftOut.map((r) => [r.id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], selectors: false, preload: false });
  return violations.map((v) => `${v.id} (${v.nodes.length}): ${v.nodes[0]?.html}\n${v.nodes[0]?.failureSummary}`);
}
