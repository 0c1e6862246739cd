// Keeps the list of messages current, and the right one in view.

import { byId, notify } from "./dom.js";
import { drawMessage } from "./message.js";

const NEAR_BOTTOM_PX = 40;
const CLICK_DELAY_MS = 400; // the longest that a click follows the lifting of a finger

const list = byId("messages");
const scroller = list.parentElement;
let player = null;
let fresh = true;
let following = true;
let heldUpdates = null;
let releaseTimer;

export function clearChannel(newPlayer) {
  player = newPlayer;
  fresh = true;
  heldUpdates = null;
  list.replaceChildren();
}

export function showChannel(update) {
  if (heldUpdates) return void heldUpdates.push(update);
  const toBottom = fresh || isAtBottom();
  const kept = new Set(update.ids.map(elementId));
  for (const shown of [...list.children]) if (!kept.has(shown.id)) shown.remove();
  let answer = null;
  for (const message of update.changed) {
    const old = byId(elementId(message.id));
    const drawn = Object.assign(drawMessage(message), { id: elementId(message.id) });
    if (old) old.replaceWith(drawn);
    else list.insertBefore(drawn, nextShown(update.ids, message.id));
    const arrived = !old || old.classList.contains("thinking");
    if (arrived && message.causedBy === player && !fresh) answer = drawn;
  }
  if (toBottom) scroller.scrollTop = scroller.scrollHeight;
  if (answer) reveal(answer);
  following = isAtBottom();
  fresh = false;
}

const elementId = (id) => `message-${id}`;

function nextShown(ids, id) {
  return ids.slice(ids.indexOf(id) + 1).map(elementId).map(byId).find(Boolean) ?? null;
}

function isAtBottom() {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
}

function reveal(message) {
  const fits = message.offsetHeight <= scroller.clientHeight;
  message.scrollIntoView({ block: fits ? "nearest" : "start" });
}

export function jumpTo(id) {
  const message = byId(elementId(id));
  if (!message) return notify("That message is gone.");
  reveal(message);
  message.animate({ background: ["#5865f255", "transparent"] }, 2000);
}

function release() {
  const updates = heldUpdates ?? [];
  heldUpdates = null;
  updates.forEach(showChannel);
}

// Nothing is redrawn under a finger, or its press would go to whichever button came next.
list.addEventListener("pointerdown", ({ target, button }) => {
  clearTimeout(releaseTimer);
  if (button === 0 && target.closest("button:enabled")) heldUpdates ??= [];
  else release();
});
addEventListener("pointerup", () => (releaseTimer = setTimeout(release, CLICK_DELAY_MS)));
addEventListener("pointercancel", release);
addEventListener("click", release);

// A phone's keyboard, or a notice, takes room from the list.
scroller.addEventListener("scroll", () => (following = isAtBottom()));
new ResizeObserver(() => {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}).observe(scroller);
