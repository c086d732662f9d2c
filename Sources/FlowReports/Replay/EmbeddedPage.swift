// Generated from Sources/FlowReports/Replay/Page by Sources/Embedding/embed. Do not edit.
// swift-format-ignore-file

package enum EmbeddedPage {
  /// The text of each file, by its path inside the folder.
  package static let files: [String: String] = [
    "controls.js": #"""
"use strict";

/** @param {number} offset */
function moveInList(offset) {
  const place = listed.indexOf(now.story);
  openStory(listed[place < 0 ? 0 : place + offset]);
}

/** @param {number} position */
function goTo(position) {
  if (now.story >= 0) show(now.story, position);
}

function togglePresenting() {
  const isPresenting = document.documentElement.classList.toggle("presenting");
  byID("present").setAttribute("aria-pressed", String(isPresenting));
  centrePanels();
}

function toggleTheme() {
  document.documentElement.classList.toggle("dark");
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowRight: () => goTo(now.step + 1),
  ArrowLeft: () => goTo(now.step - 1),
  // What a presenter's remote sends.
  PageDown: () => goTo(now.step + 1),
  PageUp: () => goTo(now.step - 1),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  ArrowDown: () => moveInList(1),
  ArrowUp: () => moveInList(-1),
  "/": () => filter.focus(),
  p: togglePresenting,
  t: toggleTheme,
};

/** @type {Record<string, () => void>} */
const keysInFilter = {
  ArrowDown: keys.ArrowDown,
  ArrowUp: keys.ArrowUp,
  Enter: () => (moveInList(0), filter.blur()),
  Escape: () => filter.blur(),
};

function followAddress() {
  const [story, step] = location.hash.slice(1).split(".").map((part) => parseInt(part) - 1);
  if (report.stories[story]) return show(story, step || 0);
  openStory(listed.find((position) => report.stories[position].status === "failed") ?? listed[0]);
}

addEventListener("keydown", (event) => {
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = (event.target === filter ? keysInFilter : keys)[name];
  if (!action || event.metaKey || event.ctrlKey || event.altKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", followAddress);
addEventListener("resize", centrePanels);
filter.addEventListener("input", list);
byID("previous").addEventListener("click", keys.ArrowLeft);
byID("next").addEventListener("click", keys.ArrowRight);
byID("present").addEventListener("click", togglePresenting);
byID("theme").addEventListener("click", toggleTheme);

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => document.documentElement.classList.toggle("dark", darkness.matches);
document.documentElement.classList.toggle("dark", darkness.matches);

document.title = report.title + " – flowsim";
byID("title").textContent = report.title;
byID("summary").textContent = report.summary;
byID("notes").append(...report.notes.map((note) => make("p", note)));
list();
followAddress();
if (!rows.length) {
  document.documentElement.classList.add("empty");
  byID("name").textContent = report.title;
  byID("scene").className = "bare";
  byID("narration").append(make("h2", report.summary), make("ul", report.notes.map((note) => make("li", note))));
  showSource(null);
}

"""#,
    "device.css": #"""
/* A device is so many em across, and its font size fits it to the stand. */
.device {
  --across: 21;
  --down: 43;
  --corner: 3.3em;
  --top: 2.9em;
  --glass: #ffffff;
  --raised: #f2f3f8;
  position: relative;
  font-size: min(100cqw / var(--across), 100cqh / var(--down));
  width: calc(var(--across) * 1em);
  height: calc(var(--down) * 1em);
  padding: 0.6em;
  border-radius: var(--corner);
  background: #0b0c10;
  box-shadow: inset 0 0 0 0.14em #585d6e, 0 1.2em 3em -0.8em #10143a66;
}
.dark .device { --glass: #14161f; --raised: #242838; }
.device.phone.regular { --across: 43; --down: 23; --top: 0.6em; }
.device.pad { --across: 44; --down: 35; --corner: 2.1em; --top: 0.8em; padding: 0.9em; }
.device.pad.compact { --across: 24; --down: 38; }
.phone.compact.device::after { content: ""; position: absolute; top: 1.25em; left: 36%; width: 28%; height: 1.55em; border-radius: 1em; background: #000; }

.glass::after { content: ""; position: absolute; bottom: 0.4em; left: calc(50% - 3.5em); width: 7em; height: 0.25em; border-radius: 1em; background: var(--ink); opacity: 0.7; }
.glass { position: relative; height: 100%; overflow: hidden; isolation: isolate; border-radius: calc(var(--corner) - 0.7em); background: #000; }
.blank { position: absolute; inset: 0; display: grid; place-items: center; color: #8b91a5; }

/* Layers */

.layer, .pane, .page { position: absolute; inset: 0; }
.layer { isolation: isolate; background-color: #0007; }
.pane { display: flex; flex-direction: column; overflow: hidden; background: var(--glass); }
.sheet > .pane { --top: 1.1em; top: 5.4em; border-radius: 1.5em 1.5em 0 0; box-shadow: 0 0 0 1px var(--rule); }
.sheet ~ .sheet > .pane { top: 6.6em; }
.sheet ~ .sheet ~ .sheet > .pane { top: 7.8em; }
.device.pad.regular .sheet > .pane { inset: 3em 10em; border-radius: 1.3em; }
.device.pad.regular .sheet ~ .sheet > .pane { inset: 4.2em 9.4em 2.2em; }
.device.phone.regular .sheet > .pane { inset: 1.4em 5em 0; }
.overFullScreen > .pane { opacity: 0.93; }
.popover { background-color: #0003; }
.popover > .pane { --top: 1.1em; inset: 3em 1.5em 12% auto; width: 17em; border-radius: 1.1em; box-shadow: 0 0.6em 2.5em #0006; }
.alert > .pane, .actionSheet > .pane { justify-content: center; align-items: center; padding: 1em; background: none; }
.actionSheet > .pane { justify-content: end; padding-bottom: 1.6em; }
.grabber { position: absolute; top: 0.5em; left: calc(50% - 1.2em); width: 2.4em; height: 0.3em; border-radius: 1em; background: #8a8fa388; }
.grabber.locked { background: none; }

.dialog { width: 15.5em; max-width: 100%; border-radius: 1.1em; background: var(--raised); text-align: center; }
.actionSheet .dialog { width: 19em; }
.dialog .heading { display: grid; padding: 1em; overflow-wrap: anywhere; }
.device small { font-size: 0.82em; color: var(--tint); }
.dialog .action { border-top: 1px solid #8a8fa355; border-radius: 0; background: none; }

/* Screens and containers */

.view { position: relative; flex: 1; min-width: 0; min-height: 0; display: flex; flex-direction: column; background: var(--glass); }
.stack { overflow: hidden; }
.page { display: flex; flex-direction: column; padding-top: var(--top); background: color-mix(in srgb, var(--tint) 15%, var(--glass)); box-shadow: 0 0 1.5em #0003; }
.page > .view { --top: 0em; }
.bar { flex: none; display: flex; align-items: center; gap: 0.6em; height: 2.6em; padding: 0 1em; color: var(--tint); }
.back { position: relative; display: flex; align-items: center; gap: 0.25em; min-width: 0; font-weight: 500; }
.back::before { content: ""; flex: none; width: 0.55em; height: 0.55em; border: solid; border-width: 0 0 0.15em 0.15em; rotate: 45deg; }
.back span, .tab span, .action span { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.depth { display: flex; align-items: center; gap: 0.3em; margin-left: auto; font: 0.75em var(--mono); color: var(--soft); }
.depth i { width: 0.6em; height: 0.9em; border-radius: 0.18em; background: var(--tint); opacity: 0.45; }
.depth i:first-of-type { margin-left: 0.3em; }
.depth i:last-child { opacity: 1; }

.screen { overflow: hidden auto; scrollbar-width: none; }
.hero { display: grid; padding: calc(var(--top) + 0.8em) 1.2em 1.3em; background: color-mix(in srgb, var(--tint) 15%, var(--glass)); }
.hero b { font-size: 1.75em; line-height: 1.15; letter-spacing: -0.03em; overflow-wrap: anywhere; }
.actions { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.55em; padding: 1.2em; }
.actions:empty { display: none; }
.action { position: relative; display: flex; justify-content: center; padding: 0.7em 1em; border-radius: 0.8em; background: var(--raised); color: var(--tint); font-weight: 600; }
.host > .hero { padding-bottom: 0.7em; }
.host > .hero b, .embedded .hero b { font-size: 1.35em; }
.embedded { --top: 0em; flex: 1 0 auto; display: flex; margin: 0.5em 0.6em; overflow: hidden; border: 1px dashed var(--soft); border-radius: 1em; }
.embedded:has(.stack, .tabs) { min-height: 18em; }
.embedded .hero { padding-block: 0.6em; }

.split { flex-direction: row; }
.split > :first-child { flex: 0 0 34%; border-right: 1px solid var(--rule); }
.tab-bar { flex: none; display: flex; padding: 0.6em 0.5em 1.3em; border-top: 1px solid var(--rule); }
.tab { position: relative; flex: 1; min-width: 0; display: flex; flex-direction: column; align-items: center; gap: 0.25em; font-size: 0.78em; color: var(--soft); }
.tab i { width: 1.6em; height: 1.6em; border: 0.16em solid; border-radius: 0.5em; }
.tab.selected { color: var(--tint); font-weight: 600; }
.tab.selected i { background: currentColor; }

/* Where the next step will touch */

.edge { position: absolute; top: 62%; left: 0; }
.touched::after {
  content: "";
  position: absolute;
  top: calc(50% - 1.05em);
  right: 0.4em;
  width: 2.1em;
  height: 2.1em;
  border-radius: 2em;
  background: color-mix(in srgb, var(--ink) 22%, transparent);
  box-shadow: 0 0 0 0.12em color-mix(in srgb, var(--ink) 45%, transparent);
}
.back.touched::after { right: auto; left: -0.7em; }
.tab.touched::after, .grabber.touched::after { right: calc(50% - 1.05em); }
.edge.touched::after { left: 0.2em; width: 7em; background: linear-gradient(to right, transparent, color-mix(in srgb, var(--ink) 35%, transparent)); box-shadow: none; }
.grabber.touched::after { top: 0; height: 7em; background: linear-gradient(transparent, color-mix(in srgb, var(--ink) 35%, transparent)); box-shadow: none; }
.leaving .touched::after { content: none; }

"""#,
    "device.js": #"""
"use strict";

/**
 * Draws a phone or a pad.
 * @param {Device} device
 * @param {string | null} gesture What the next step touches.
 */
function drawDevice(device, gesture) {
  const layers = device.layers.map((layer) => drawLayer(layer, device));
  for (const covered of layers.slice(0, -1)) covered.setAttribute("aria-hidden", "true");
  const glass = make("div.glass", layers, !layers.length && make("p.blank", "blank window"));
  const targets = [...(layers.at(-1)?.querySelectorAll("[data-touch]") ?? [])];
  targets.find((target) => target.getAttribute("data-touch") === gesture)?.classList.add("touched");
  return make(`div.device.${device.idiom}.${device.width}`, tagged(glass, { id: "glass" }));
}

/**
 * @param {Layer} layer
 * @param {Device} device
 */
function drawLayer({ style, isLocked, view }, device) {
  const isDialog = view.kind === "alert" || view.kind === "actionSheet";
  const isAdapted = style === "popover" && device.width === "compact";
  const look = isDialog ? view.kind : isAdapted ? "sheet" : style;
  const hasGrabber = look === "sheet" || look === "popover";
  const pane = make(
    "div.pane",
    isDialog ? drawDialog(view) : drawView(view, device),
    hasGrabber && tagged(make(isLocked ? "i.grabber.locked" : "i.grabber"), { touch: "grabber" }),
  );
  return tagged(make("div.layer." + look, pane), { id: "layer " + view.id });
}

/** @param {View} view */
function drawDialog(view) {
  const heading = make("div.heading", drawName(view), drawDelegate(view));
  return tinted(make("div.dialog", heading, drawActions(view)), view.tint);
}

/**
 * @param {View} view
 * @param {Device} device
 * @param {string} [backTitle] Where Back leads, if the view has no earlier screen of its own.
 * @returns {HTMLElement}
 */
function drawView(view, device, backTitle) {
  if (view.kind === "stack") return drawStack(view, device, backTitle);
  if (view.kind === "tabs") return drawTabs(view, device);
  if (view.kind === "split") return drawSplit(view, device);
  const embedded = view.contents.map((inner) => make("div.embedded", drawView(inner, device)));
  const screen = make(
    embedded.length ? "div.view.screen.host" : "div.view.screen",
    make("div.hero", drawName(view), drawDelegate(view)),
    make("div.actions", drawActions(view)),
    embedded,
  );
  return tinted(screen, view.tint);
}

/**
 * A long name breaks between its words.
 * @param {View} view
 */
function drawName(view) {
  return make("b", view.name.split(/(?=\p{Lu}\p{Ll})/u).flatMap((word) => [word, make("wbr")]));
}

/** @param {View} view */
function drawDelegate(view) {
  return make("small", view.delegate ? "delegate: " + view.delegate : "no delegate");
}

/** @param {View} view */
function drawActions(view) {
  return view.actions.map((action) =>
    tagged(make("span.action", make("span", action)), { touch: `tap ${view.id} ${action}` }),
  );
}

/**
 * The last screen, over the one before it, which shows while they slide.
 * @param {View} stack
 * @param {Device} device
 * @param {string} [backTitle]
 */
function drawStack(stack, device, backTitle) {
  const first = Math.max(0, stack.contents.length - 2);
  const pages = stack.contents.slice(first).map((view, offset) => {
    const earlier = stack.contents.slice(0, first + offset);
    const isLast = first + offset === stack.contents.length - 1;
    const title = earlier.at(-1)?.name ?? backTitle;
    const touch = (/** @type {string} */ kind) => ({ touch: isLast ? `${kind} ${stack.id}` : "" });
    const bar = make(
      "div.bar",
      title && tagged(make("span.back", make("span", title)), touch("back")),
      make("span.depth", stack.name, [...earlier.slice(-7), view].map(drawDot)),
    );
    const page = make("div.page", bar, drawView(view, device), tagged(make("i.edge"), touch("edge")));
    if (!isLast) page.setAttribute("aria-hidden", "true");
    return tagged(tinted(page, view.tint), { id: "page " + view.id });
  });
  const empty = !pages.length && make("p.blank", stack.name + " is empty");
  return tagged(make("div.view.stack", pages, empty), { id: "stack " + stack.id });
}

/** @param {View} view */
function drawDot(view) {
  return tinted(make("i"), view.tint);
}

/**
 * @param {View} tabs
 * @param {Device} device
 */
function drawTabs(tabs, device) {
  const items = tabs.contents.map((tab, position) => {
    const named = tab.kind === "split" ? tab.contents[0] : tab;
    const name = named.name === "stack" ? (named.contents[0]?.name ?? named.name) : named.name;
    const item = make(position === tabs.selection ? "span.tab.selected" : "span.tab", make("i"), make("span", name));
    return tagged(tinted(item, (named.contents[0] ?? named).tint), { touch: "tab " + tab.id });
  });
  const selected = tabs.contents[tabs.selection ?? 0];
  return make("div.view.tabs", selected && drawView(selected, device), make("div.tab-bar", items));
}

/**
 * @param {View} split
 * @param {Device} device
 */
function drawSplit(split, device) {
  const [primary, secondary] = split.contents;
  if (device.width === "regular" || !secondary) {
    return make("div.view.split", split.contents.map((column) => drawView(column, device)));
  }
  if (split.selection !== 1) return drawView(primary, device);
  return drawView(secondary, device, primary.contents.at(-1)?.name);
}

"""#,
    "elements.js": #"""
"use strict";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. A string becomes text, never markup.
 * @param {string} tag With any classes: "div.card.failed".
 * @param {(Child | Child[])[]} children
 */
function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.className = classes.join(" ");
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @param {string} classes
 * @param {() => void} action
 * @param {(Child | Child[])[]} children
 */
function button(classes, action, ...children) {
  const element = make("button." + classes, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} data
 */
function tagged(element, data) {
  Object.assign(element.dataset, data);
  return element;
}

/** No hue is near red, which is kept for leaks. */
const hues = [275, 240, 160, 320, 195, 60, 135, 295, 220, 100];

/**
 * Gives an element the colour of a coordinator.
 * @param {HTMLElement} element
 * @param {number | null} tint
 */
function tinted(element, tint) {
  element.classList.add("tinted");
  element.style.setProperty("--hue", String(hues[(tint ?? 0) % hues.length]));
  element.style.setProperty("--chroma", tint === null ? "0" : "1");
  return element;
}

/** @param {string} id */
function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Scrolls an element to the middle of its box, and leaves the page where it is.
 * @param {HTMLElement} box
 * @param {Element | null} element
 */
function centre(box, element) {
  if (!element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
  if (inner.width < outer.width / 2) {
    box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  }
}

"""#,
    "motion.js": #"""
"use strict";

const timing = { duration: 380, easing: "cubic-bezier(0.3, 0.8, 0.3, 1)" };

/**
 * Slides in what a step pushed or presented, and slides out what it took away.
 * @param {Element} before The device as it was drawn, no longer in the page.
 * @param {Element} after
 * @param {Device} was
 * @param {Device} is
 */
function animateChange(before, after, was, is) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [old, fresh] = [drawnParts(before), drawnParts(after)];
  const [oldIDs, freshIDs] = [mountedParts(was), mountedParts(is)];
  const homeOf = (/** @type {Element} */ part) => part.parentElement?.dataset.id ?? "";

  for (const [id, part] of fresh) {
    if (!oldIDs.has(id) && old.has(homeOf(part))) slide(part, "normal");
  }
  for (const [id, part] of old) {
    const home = fresh.get(homeOf(part));
    if (freshIDs.has(id) || !home || part.matches(".leaving, .window")) continue;
    part.classList.add("leaving");
    part.setAttribute("aria-hidden", "true");
    home.append(part);
    slide(part, "reverse").onfinish = () => part.remove();
  }
}

/**
 * @param {Element} part
 * @param {"normal" | "reverse"} direction
 */
function slide(part, direction) {
  const play = (/** @type {Element} */ element, /** @type {Keyframe} */ away) =>
    element.animate([{ ...away, offset: direction === "normal" ? 0 : 1 }], timing);
  if (part.matches(".page")) return play(part, { translate: "100% 0" });
  if (part.matches(".window, .alert, .popover") || !part.firstElementChild) {
    return play(part, { opacity: 0 });
  }
  play(part.firstElementChild, { translate: "0 150%" });
  return play(part, { backgroundColor: "transparent" });
}

/** @param {Element} device */
function drawnParts(device) {
  const parts = [...device.querySelectorAll("[data-id]")];
  return new Map(parts.map((part) => [part.getAttribute("data-id") ?? "", part]));
}

/**
 * The `data-id` of everything that is mounted, drawn or not.
 * @param {Device} device
 */
function mountedParts(device) {
  const ids = new Set(["glass", ...device.layers.map((layer) => "layer " + layer.view.id)]);
  const views = device.layers.map((layer) => layer.view);
  for (const view of views) {
    ids.add("page " + view.id).add("stack " + view.id);
    views.push(...view.contents);
  }
  return ids;
}

"""#,
    "page.css": #"""
:root {
  color-scheme: light;
  --page: #f3f4f9;
  --panel: #ffffff;
  --rule: #dfe2ec;
  --ink: #171a26;
  --soft: #5d6478;
  --accent: #5552d9;
  --passed: #12805c;
  --warning: #a35a00;
  --failed: #d11f3d;
  --on-color: #ffffff;
  --lightness: 0.52;
  --shadow: 0 0.1rem 0.6rem #1b21400d;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  /* Everything is in rem, so the page fills a projector as it does a laptop. */
  font: clamp(13px, min(1.05vw, 1.75vh), 34px) / 1.4 -apple-system, Inter, system-ui, sans-serif;
}

:root.dark {
  color-scheme: dark;
  --page: #0d0f17;
  --panel: #181b27;
  --rule: #2b3042;
  --ink: #eceef6;
  --soft: #9aa1b8;
  --accent: #9d9bff;
  --passed: #4fd6a0;
  --warning: #ffb454;
  --failed: #ff6b81;
  --on-color: #11131c;
  --lightness: 0.78;
  --shadow: none;
}

:root.presenting { font-size: clamp(13px, min(1.25vw, 1.95vh), 40px); }

.passed { --level: var(--passed); }
.warning { --level: var(--warning); }
.failed, .error { --level: var(--failed); }
.tinted { --tint: oklch(var(--lightness) calc(0.15 * var(--chroma)) var(--hue)); }

* { box-sizing: border-box; margin: 0; padding: 0; scrollbar-width: thin; scrollbar-color: var(--rule) transparent; }
[hidden] { display: none !important; }
ol, ul { list-style: none; }
button, input { font: inherit; color: inherit; border: 0; background: none; }
button { cursor: pointer; text-align: left; }
code, pre { font-family: var(--mono); }
i { font-style: normal; }
:focus-visible { outline: 0.15rem solid var(--accent); outline-offset: -0.1rem; }
.none { color: var(--soft); white-space: nowrap; }

body { display: flex; height: 100vh; background: var(--page); color: var(--ink); }

/* The list */

#sidebar {
  flex: 0 0 18rem;
  min-width: 0;
  display: flex;
  flex-direction: column;
  padding: 1.2rem 0.7rem 0.8rem;
  background: var(--panel);
  border-right: 1px solid var(--rule);
}
.presenting #sidebar, .empty #sidebar, .empty footer, .empty #present { display: none; }
#sidebar > p, #notes { padding: 0 0.6rem; overflow-wrap: anywhere; }
.brand { color: var(--accent); font-weight: 700; font-size: 0.85rem; letter-spacing: 0.04em; }
#title { font-size: 1.25rem; font-weight: 700; letter-spacing: -0.02em; }
#summary { color: var(--soft); }
#filter { margin: 0.8rem 0.2rem 0.5rem; padding: 0.4rem 0.7rem; border-radius: 0.6rem; background: var(--page); }
#stories { flex: 1; overflow-y: auto; }
#stories h2, #stories .none { padding: 0.7rem 0.6rem 0.2rem; font: 0.75rem var(--mono); color: var(--soft); overflow-wrap: anywhere; }
#notes { max-height: 25vh; overflow-y: auto; font-size: 0.8rem; color: var(--soft); }
#notes p { margin-top: 0.3rem; }

.story {
  display: flex;
  gap: 0.5rem;
  width: 100%;
  padding: 0.42rem 0.6rem;
  border-radius: 0.6rem;
  font-size: 0.9rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
  /* Rows out of sight cost no layout, however many there are. */
  content-visibility: auto;
  contain-intrinsic-size: auto 1.2rem;
}
.story::before { flex: 0 0 0.9rem; color: var(--level); font-weight: 700; text-align: center; content: "✓"; }
.story:is(.failed, .error)::before { content: "✗"; }
.story.warning::before { content: "!"; }
.story:hover { background: var(--page); }
.story[aria-current] { background: color-mix(in srgb, var(--accent) 15%, transparent); }

.keys { display: flex; flex-wrap: wrap; gap: 0.3rem 0.7rem; margin-top: 0.7rem; font-size: 0.75rem; color: var(--soft); }
kbd { display: inline-block; min-width: 1.2rem; margin-right: 0.1rem; border: 1px solid var(--rule); border-radius: 0.3rem; font: inherit; text-align: center; }

/* The frame around a step */

main { flex: 1; min-width: 0; display: flex; flex-direction: column; gap: 1rem; padding: 1.2rem 1.6rem 1rem; }
header, footer { display: flex; align-items: center; gap: 0.5rem; }
h1 { font-size: 1.3rem; letter-spacing: -0.02em; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
#status { margin: 0 auto 0 0.3rem; padding: 0.1rem 0.6rem; border-radius: 1rem; font-size: 0.8rem; font-weight: 600; color: var(--level); background: color-mix(in srgb, var(--level) 13%, transparent); }

header > button, footer button {
  flex: none;
  padding: 0.4rem 0.8rem;
  border: 1px solid var(--rule);
  border-radius: 2rem;
  background: var(--panel);
  font-size: 0.9rem;
  white-space: nowrap;
}
header > button:hover, footer button:hover { border-color: var(--accent); }
[aria-pressed="true"] { color: var(--accent); }
[aria-disabled="true"] { opacity: 0.4; cursor: default; }

#steps { display: flex; align-items: center; margin-left: 0.6rem; overflow-x: auto; scrollbar-width: none; }
#steps li { display: flex; align-items: center; }
#steps li + li::before { content: ""; width: 0.8rem; border-top: 2px solid var(--rule); }
#steps .none { padding-right: 0.4rem; }
#steps button { font-family: var(--mono); font-size: 0.85rem; color: var(--level, var(--ink)); border-color: var(--level, var(--rule)); }
#steps .failed::before { content: "✗ "; }
#steps .warning::before { content: "! "; }
#steps [aria-current] { color: var(--on-color); background: var(--level, var(--accent)); border-color: transparent; outline-color: var(--ink); }

#scene { flex: 1; min-height: 0; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.9fr); gap: 1.6rem; }
#scene.regular { grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr); }
#scene.bare { grid-template-columns: minmax(0, 60rem); }
.bare #stage, .bare #tree-panel, .bare #trace-panel { display: none; }

#stage { display: flex; flex-direction: column; gap: 0.5rem; }
#path { height: 1.4rem; margin-top: 0.3rem; overflow: hidden; text-align: center; white-space: nowrap; text-overflow: ellipsis; color: var(--soft); }
#path b { color: var(--tint); font-weight: 600; }
#stand { flex: 1; container-type: size; display: grid; place-items: center; }
#settings { display: flex; flex-wrap: wrap; justify-content: center; align-content: start; gap: 0.3rem; height: 1.5rem; overflow: hidden; }
#settings span { padding: 0.1rem 0.55rem; border: 1px solid var(--rule); border-radius: 1rem; font: 0.75rem/1.4 var(--mono); color: var(--soft); }
#settings .changed { color: var(--accent); border-color: currentColor; }
#settings .waiting { color: var(--warning); border: 1px dashed; }

@media (max-width: 860px) {
  body { flex-direction: column-reverse; height: auto; }
  #sidebar { flex: none; max-height: 80vh; }
  main { padding: 1rem; }
  h1 { white-space: normal; }
  footer { position: sticky; bottom: 0; z-index: 1; padding: 0.5rem 0; background: var(--page); }
  #scene, #scene.regular { display: block; }
  #stage { height: 62vh; }
  #scene #panels { display: flex; flex-direction: column; gap: 0.8rem; margin-top: 1rem; }
  #scene #panels > *, #scene .card { max-height: none; margin: 0; }
  #scene #source { flex: 0 0 14rem; }
}

"""#,
    "page.html": #"""
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>flowsim</title>
<link rel="stylesheet" href="page.css">
<link rel="stylesheet" href="panels.css">
<link rel="stylesheet" href="device.css">
</head>
<body>
<nav id="sidebar" aria-label="Replays">
  <p class="brand">flowsim</p>
  <p id="title"></p>
  <p id="summary"></p>
  <input id="filter" type="search" placeholder="Filter" aria-label="Filter by name" autocomplete="off">
  <div id="stories"></div>
  <div id="notes"></div>
  <p class="keys"><span><kbd>←</kbd><kbd>→</kbd> step</span> <span><kbd>↑</kbd><kbd>↓</kbd> list</span> <span><kbd>/</kbd> filter</span> <span><kbd>P</kbd> present</span> <span><kbd>T</kbd> theme</span></p>
</nav>
<main>
  <header>
    <h1 id="name"></h1>
    <span id="status"></span>
    <button id="present" type="button" aria-pressed="false">Present</button>
    <button id="theme" type="button" aria-label="Switch between light and dark">◐</button>
  </header>
  <div id="scene">
    <section id="stage" aria-label="Device">
      <div id="stand"></div>
      <p id="path"></p>
      <div id="settings"></div>
    </section>
    <div id="panels">
      <section id="narration" aria-live="polite"></section>
      <section id="cards" aria-label="Findings"></section>
      <section class="panel" id="tree-panel"><h2>Coordinators</h2><div id="tree"></div></section>
      <section class="panel" id="trace-panel"><h2>Callbacks</h2><ol id="trace"></ol></section>
      <section class="panel" id="source-panel"><h2 id="source-name"></h2><div id="source"></div></section>
    </div>
  </div>
  <footer>
    <button id="previous" type="button" aria-label="Previous step">←</button>
    <button id="next" type="button" aria-label="Next step">→</button>
    <ol id="steps" aria-label="Steps"></ol>
  </footer>
</main>
<noscript>This page needs JavaScript.</noscript>
<script src="data.js"></script>
<script src="elements.js"></script>
<script src="device.js"></script>
<script src="motion.js"></script>
<script src="panels.js"></script>
<script src="source.js"></script>
<script src="player.js"></script>
<script src="controls.js"></script>
</body>
</html>

"""#,
    "panels.css": #"""
#panels {
  display: grid;
  grid-template:
    "narration narration" max-content
    "tree trace" minmax(9rem, 17.5rem)
    "cards cards" max-content
    "source source" minmax(7.5rem, 1fr) / minmax(0, 1.6fr) minmax(0, 1fr);
  column-gap: 0.8rem;
}
.bare #panels { grid-template-rows: auto 0 auto minmax(0, 1fr); }
#narration { grid-area: narration; min-height: 5.3rem; max-height: 9.6rem; margin-bottom: 0.7rem; overflow-y: auto; }
.bare #narration { min-height: 0; max-height: none; }
#tree-panel { grid-area: tree; }
#trace-panel { grid-area: trace; }
#cards { grid-area: cards; max-height: 30vh; overflow-y: auto; }
.bare #cards { max-height: 70vh; }
#source-panel { grid-area: source; margin-top: 0.8rem; }

#narration h2 { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; margin-bottom: 0.3rem; font: 700 1.8rem/1.2 var(--mono); letter-spacing: -0.04em; }
#narration h2 span { overflow-wrap: anywhere; }
#narration small { font: 0.8rem var(--mono); letter-spacing: 0; color: var(--soft); white-space: nowrap; }
#narration li { color: var(--soft); font-size: 1rem; }

.panel { display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--rule); border-radius: 0.9rem; background: var(--panel); box-shadow: var(--shadow); }
.panel > h2 { padding: 0.7rem 1rem 0.4rem; font-size: 0.78rem; font-weight: 600; color: var(--soft); }
.panel > :last-child { flex: 1; overflow: auto; padding: 0.1rem 1rem 0.6rem; }

/* Coordinators */

#tree li { position: relative; --wire: var(--rule); --rail: var(--rule); }
#tree li li { margin-left: 0.8rem; padding-left: 1rem; }
#tree li li::before, #tree li li:not(:last-child)::after { content: ""; position: absolute; left: 0; top: -0.2rem; }
#tree li li::before { z-index: 1; width: 1rem; height: 1.3rem; border: solid var(--wire); border-width: 0 0 2px 2px; border-bottom-left-radius: 0.5rem; }
#tree li li:not(:last-child)::after { bottom: 0; border-left: 2px solid var(--rail); }
#tree li.held { --wire: var(--failed); }
#tree li.passed-by { --rail: var(--failed); }
#tree li.passed-by::after { z-index: 2; }

.row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem; padding: 0.2rem 0; }
.row small { color: var(--soft); font-size: 0.72rem; }
.coordinator { position: relative; z-index: 3; padding: 0.15rem 0.65rem; border-radius: 0.55rem; background: var(--tint); color: var(--on-color); font-weight: 600; }
.chip { padding: 0.08rem 0.5rem; border: 1px solid var(--rule); border-radius: 0.45rem; font-size: 0.82rem; color: var(--soft); }
.chip.visible { border-color: var(--tint); color: var(--tint); font-weight: 600; background: color-mix(in srgb, var(--tint) 10%, transparent); }
.holder { box-shadow: 0 0 0 0.12rem var(--panel), 0 0 0 0.24rem var(--failed); }
.row .leak { color: var(--on-color); background: var(--level); border-color: transparent; box-shadow: 0 0 1.1rem color-mix(in srgb, var(--level) 70%, transparent); }
.verdict { margin-left: 0.2rem; color: var(--level); font-size: 0.82rem; font-weight: 700; }

/* Callbacks */

.entry { display: flex; align-items: center; max-width: 100%; font: 0.8rem/1.65 var(--mono); white-space: nowrap; }
.entry span { min-width: 3ch; overflow: hidden; text-overflow: ellipsis; color: var(--soft); }
.entry::before { content: ""; flex: none; width: 0.5rem; height: 0.5rem; margin-right: 0.5rem; border: 1.5px solid var(--mark, var(--soft)); border-radius: 50%; box-sizing: border-box; }
.entry.handled::before, .entry.call::before { background: var(--mark, var(--soft)); }
.entry.signal { --mark: var(--accent); }
.entry.call { --mark: var(--warning); }
.entry.freed { --mark: var(--passed); }
.entry:not(.callback) { color: var(--mark); font-weight: 600; }
button.entry:hover, .place:hover, .link:hover { text-decoration: underline; }

/* Findings */

.card { margin-top: 0.8rem; padding: 0.7rem 1rem; border: 1px solid color-mix(in srgb, var(--level) 45%, transparent); border-radius: 0.9rem; background: color-mix(in srgb, var(--level) 7%, var(--panel)); overflow-wrap: anywhere; }
.card .kind { display: flex; justify-content: space-between; gap: 1rem; font: 600 0.78rem var(--mono); color: var(--level); }
.card h3 { margin-top: 0.15rem; font-size: 1.1rem; font-weight: 600; letter-spacing: -0.01em; }
.card pre { margin-top: 0.4rem; overflow-x: auto; font-size: 0.8rem; }
.card code { font-size: 0.9em; }
.place { font-weight: 400; color: var(--soft); }
.fix { margin-top: 0.45rem; font-size: 0.9rem; }
.fix b { color: var(--passed); }

.chain { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem 0.15rem; margin-top: 0.45rem; }
.chain b { padding: 0.1rem 0.55rem; border: 1.5px solid var(--level); border-radius: 0.5rem; font-size: 0.88rem; font-weight: 600; }
.chain .leak { background: var(--level); color: var(--on-color); }
.link { position: relative; margin-bottom: 1rem; padding: 0 0.7rem 0 0.4rem; border-bottom: 1.5px solid; font-size: 0.72rem; line-height: 1rem; color: var(--level); }
.link::after { content: ""; position: absolute; right: -0.1rem; bottom: calc(-0.25rem - 0.75px); border: solid transparent; border-width: 0.25rem 0 0.25rem 0.45rem; border-left-color: currentColor; }

/* Source */

#source-name { font-family: var(--mono); }
#source { padding: 0; mask-image: linear-gradient(transparent, #000 0.9rem, #000 calc(100% - 0.9rem), transparent); }
#source > div { min-width: max-content; padding-block: 0.7rem; }
.line { display: flex; padding-right: 1rem; border-left: 0.2rem solid transparent; font: 0.82rem/1.6 var(--mono); white-space: pre; tab-size: 2; }
.line i { flex: 0 0 3.3rem; padding-right: 1rem; text-align: right; color: var(--soft); user-select: none; }
.line.ran, .line.current { --level: var(--accent); }
.line.fault { --level: var(--failed); }
.line:is(.ran, .current, .fault) { background: color-mix(in srgb, var(--level) 12%, transparent); }
.line.current { border-color: var(--level); }
.comment { color: var(--soft); }
.keyword { color: oklch(var(--lightness) 0.17 335); }
.type { color: oklch(var(--lightness) 0.11 225); }
.string { color: var(--passed); }

"""#,
    "panels.js": #"""
"use strict";

/**
 * The coordinators, each with its screens. Leaks and the chains that hold them light up.
 * @param {Tree} tree
 * @param {Card[]} cards
 */
function drawTree(tree, cards) {
  const links = cards.flatMap((card) => card.chain);
  /** @param {number} id */
  const marks = (id) => {
    const leaks = cards.filter((card) => card.leaks.includes(id));
    if (leaks.some((card) => card.level === "failed")) return ".leak.failed";
    return leaks.length ? ".leak.warning" : links.some((link) => link.from === id) ? ".holder" : "";
  };
  /** @param {Chip} screen */
  const chip = (screen) =>
    make("span.chip" + (screen.isVisible ? ".visible" : "") + marks(screen.id), screen.name);

  const root = make("ul");
  /** The list at each depth, and the coordinator above it. */
  const path = [{ list: root, parent: -1 }];
  for (const node of tree.nodes) {
    // A browser cannot nest without end, and nobody could read it.
    path.length = Math.min(node.depth, 24) + 1;
    const { list, parent } = path[path.length - 1];
    const mark = marks(node.id);
    const row = make(
      "div.row",
      make("b.coordinator" + mark, node.name),
      mark.includes("leak") && make("span.verdict" + mark.replace(".leak", ""), "leaked"),
      node.owner && node.owner !== "child" && make("small", node.owner),
      node.screens.map(chip),
    );
    const children = make("ul");
    const item = make("li", tinted(row, node.tint), children);
    if (links.some((link) => link.from === parent && link.to === node.id)) {
      item.classList.add("held");
      for (const elder of list.children) elder.classList.add("passed-by");
    }
    list.append(item);
    path.push({ list: children, parent: node.id });
  }
  const orphans = make("div.row", make("small", "no coordinator"), tree.orphans.map(chip));
  return tree.orphans.length ? [root, tinted(orphans, null)] : [root];
}

/** @param {TraceEntry[]} trace */
function drawTrace(trace) {
  const entries = trace.slice(0, 400).map(({ text, kind, isHandled, at }) => {
    const dot = text.indexOf(".");
    const words = [make("span", text.slice(0, dot + 1)), text.slice(dot + 1)];
    const classes = "entry." + kind + (isHandled ? ".handled" : "");
    return make("li", at ? button(classes, () => showSource(at), words) : make("span." + classes, words));
  });
  if (trace.length > entries.length) entries.push(make("li.none", `${trace.length - entries.length} more`));
  return trace.length ? entries : [make("li.none", "none")];
}

/** @param {Card} card */
function drawCard(card) {
  const name = (/** @type {number | null} */ id, /** @type {string} */ text) =>
    make(id !== null && card.leaks.includes(id) ? "b.leak" : "b", text);
  const chain = card.chain.map((link, position) => [
    card.chain[position - 1]?.to !== link.from && name(link.from, link.holder),
    button("link", () => link.at && showSource(link.at), link.label),
    name(link.to, link.target),
  ]);
  const at = card.at;
  return make(
    "article.card." + card.level,
    make("p.kind", card.kind, at && button("place", () => showSource(at), placeName(at))),
    make("h3", withCode(card.message)),
    chain.length > 0 && make("p.chain", chain.flat()),
    card.details.length > 0 && make("pre", card.details.join("\n")),
    card.fix && make("p.fix", make("b", "Fix "), withCode(card.fix)),
  );
}

/**
 * Sets what is between backticks as code.
 * @param {string} text
 */
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, position) => (position % 2 ? make("code", part) : part));
}

/** @param {Device} device */
function drawSettings(device) {
  const settings = [...device.settings].sort((a, b) => Number(a.isDefault) - Number(b.isDefault));
  const waiting = [...new Set(device.calls)].map((call) => make("span.waiting", "awaits " + call));
  const chips = settings.map(({ text, isDefault }) => make(isDefault ? "span" : "span.changed", text));
  return [...waiting, ...chips];
}

/**
 * The stack around the top screen: `Login › Email`.
 * @param {Device["path"]} screens
 */
function drawPath(screens) {
  const names = screens.slice(-4).map((screen) => tinted(make("b", screen.name), screen.tint));
  const all = screens.length > 4 ? [`${screens.length - 4} more`, ...names] : names;
  return all.flatMap((name) => [" › ", name]).slice(1);
}

"""#,
    "player.js": #"""
"use strict";

const filter = /** @type {HTMLInputElement} */ (byID("filter"));

/** Where the replay is: positions in `report.stories`, and in that story's steps. */
let now = { story: -1, step: -1 };

const rows = report.stories.map((story, position) => {
  const row = button("story." + story.status, () => openStory(position), story.name);
  row.setAttribute("aria-description", story.status);
  row.tabIndex = -1;
  return row;
});

/** The positions of the stories that the filter lets through, in the order listed. */
let listed = /** @type {number[]} */ ([]);

function list() {
  const words = filter.value.toLowerCase().split(/\s+/);
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  report.stories.forEach(({ name, group, status }, position) => {
    const text = `${name} ${group} ${status}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) return;
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(position);
  });
  listed = [...groups.values()].flat();
  const sections = [...groups].map(([name, members]) =>
    make("section", !name.endsWith(report.title) && make("h2", name), members.map((at) => rows[at])),
  );
  const isFilteredOut = rows.length > 0 && !listed.length;
  byID("stories").replaceChildren(make("div", sections, isFilteredOut && make("p.none", "Nothing matches")));
}

/**
 * Opens a story: at its start if it passed, else where it went wrong.
 * @param {number | undefined} position
 */
function openStory(position) {
  if (position === undefined) return;
  show(position, report.stories[position].status === "passed" ? 0 : Infinity);
}

/**
 * @param {number} position
 * @param {number} wanted
 */
function show(position, wanted) {
  const story = report.stories[position];
  const before = now;
  now = { story: position, step: Math.max(0, Math.min(wanted, story.steps.length - 1)) };
  if (now.story === before.story && now.step === before.step) return;
  if (now.story !== before.story) showStory(story, before.story);
  const isNeighbour = now.story === before.story && Math.abs(now.step - before.step) === 1;
  showStep(story, isNeighbour ? stepOf(story, before.step) : undefined);
  markCurrent(byID("steps").querySelectorAll("button"), now.step, before.step);
  centre(byID("steps"), byID("steps").querySelector("[aria-current]"));
  byID("previous").setAttribute("aria-disabled", String(now.step === 0));
  byID("next").setAttribute("aria-disabled", String(now.step >= story.steps.length - 1));
  remember();
}

/** Keeps the place in the address. Browsers limit how often that may change, so it waits. */
function remember() {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", `#${now.story + 1}.${now.step + 1}`), 150);
}
let remembering = 0;

/**
 * Moves the mark, the tab stop and any focus from one button of a list to another.
 * @param {ArrayLike<HTMLElement>} buttons
 * @param {number} position
 * @param {number} former
 */
function markCurrent(buttons, position, former) {
  const [current, old] = [buttons[position], buttons[former]];
  old?.removeAttribute("aria-current");
  old?.setAttribute("tabindex", "-1");
  current?.setAttribute("aria-current", "true");
  current?.setAttribute("tabindex", "0");
  if (old && old === document.activeElement) current?.focus({ preventScroll: true });
}

/**
 * @param {Story} story
 * @param {number} position
 * @returns {Step | undefined}
 */
function stepOf(story, position) {
  return report.parts[story.steps[position]?.[0]];
}

/**
 * @param {Story} story
 * @param {number} former
 */
function showStory(story, former) {
  byID("name").textContent = byID("name").title = story.name;
  byID("status").textContent = story.status;
  byID("status").className = story.status;
  markCurrent(rows, now.story, former);
  if (!rows[now.story].matches(":hover")) centre(byID("stories"), rows[now.story]);
  const steps = story.steps.map(([part], position) => {
    const step = /** @type {Step} */ (report.parts[part]);
    const levels = cardsAt(story, position).filter((card) => card.isNew).map((card) => card.level);
    const level = levels.includes("failed") ? "failed" : (levels[0] ?? "plain");
    const chip = button(level, () => show(now.story, position), step.text);
    chip.tabIndex = -1;
    return make("li", chip);
  });
  if (story.earlier) steps.unshift(make("li.none", `${story.earlier} earlier steps`));
  byID("steps").replaceChildren(...steps);
}

/**
 * @param {Story} story
 * @param {number} position
 * @returns {Card[]}
 */
function cardsAt(story, position) {
  const step = stepOf(story, position);
  const ending = position >= story.steps.length - 1 && story.ending ? [story.ending] : [];
  return [...ending, ...(step ? report.parts[step.cards] : [])];
}

/**
 * @param {Story} story
 * @param {Step | undefined} previous The step to animate from.
 */
function showStep(story, previous) {
  const [step, cards] = [stepOf(story, now.step), cardsAt(story, now.step)];
  byID("scene").className = step ? report.parts[step.device].idiom + " " + report.parts[step.device].width : "bare";
  byID("cards").replaceChildren(...cards.slice(0, 20).map(drawCard));
  byID("narration").replaceChildren();
  if (step) {
    const device = /** @type {Device} */ (report.parts[step.device]);
    const before = byID("stand").firstElementChild;
    const drawn = drawDevice(device, stepOf(story, now.step + 1)?.gesture ?? null);
    byID("stand").replaceChildren(drawn);
    if (before && previous) animateChange(before, drawn, report.parts[previous.device], device);
    const count = `Step ${story.earlier + now.step + 1} of ${story.earlier + story.steps.length}`;
    const line = story.steps[now.step][1];
    byID("narration").append(
      make("h2", make("span", step.text), make("small", line ? button("place", () => showSource(line), count) : count)),
      make("ul", step.story.slice(0, 50).map((sentence) => make("li", sentence))),
    );
    byID("path").replaceChildren(...drawPath(device.path));
    byID("settings").replaceChildren(...drawSettings(device));
    byID("tree").replaceChildren(...drawTree(report.parts[step.tree], cards));
    byID("trace").replaceChildren(...drawTrace(report.parts[step.trace]));
  }
  const ran = /** @type {Place[]} */ (step ? report.parts[step.ran] : []);
  const faults = cards.flatMap((card) => (card.at ? [card.at] : []));
  const fresh = cards.find((card) => card.isNew)?.at;
  showSource(fresh ?? ran.at(-1) ?? story.steps[now.step]?.[1], { ran, faults });
  centrePanels();
}

function centrePanels() {
  const tree = byID("tree");
  centre(tree, tree.querySelector(".leak") ?? tree.querySelector(".visible"));
  centre(byID("source"), document.querySelector(".line.current"));
}

"""#,
    "source.js": #"""
"use strict";

const keywords = new Set(report.keywords);

/** @type {Map<number, string[]>} */
const linesByFile = new Map();

/** @type {{ran: Place[], faults: Place[]}} */
let sourceMarks = { ran: [], faults: [] };

/** @param {Place} place */
function placeName([file, line]) {
  return `${report.files[file].path.split("/").at(-1)}:${line}`;
}

/**
 * Shows the lines around one, marking those that ran and those at fault.
 * @param {Place | null | undefined} place
 * @param {typeof sourceMarks} [marks] By default, as they were.
 */
function showSource(place, marks = sourceMarks) {
  sourceMarks = marks;
  byID("source-panel").hidden = !place;
  if (!place) return;
  const [file, line] = place;
  const lines = linesByFile.get(file) ?? report.files[file].text.split(/\r\n|\r|\n/);
  linesByFile.set(file, lines);

  const first = Math.max(1, line - 60);
  const rows = lines.slice(first - 1, line + 60).map((text, offset) => {
    const number = first + offset;
    const isHere = (/** @type {Place} */ other) => other[0] === file && other[1] === number;
    const row = make("div.line", make("i", String(number)), make("code", highlighted(text)));
    row.classList.toggle("ran", marks.ran.some(isHere));
    row.classList.toggle("fault", marks.faults.some(isHere));
    row.classList.toggle("current", number === line);
    return row;
  });
  byID("source-name").textContent = placeName(place);
  byID("source").replaceChildren(make("div", rows));
  centre(byID("source"), rows[line - first]);
}

/** @param {string} line */
function highlighted(line) {
  const tokens = line.slice(0, 400).match(/\/\/.*|"(?:\\.|[^"\\])*"|\.?[\p{L}_][\p{L}\p{N}_]*|\s+|./gu);
  return (tokens ?? []).map((token) => {
    if (token.startsWith("//")) return make("span.comment", token);
    if (token.startsWith('"')) return make("span.string", token);
    if (keywords.has(token)) return make("span.keyword", token);
    return /^\p{Lu}/u.test(token) ? make("span.type", token) : token;
  });
}

"""#,
  ]
}
