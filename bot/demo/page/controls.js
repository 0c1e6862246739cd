// A message's buttons and menus. Each sends the id that it was drawn with, however stale.

import { ask } from "./connection.js";
import { element, notify } from "./dom.js";
import { openForm } from "./form.js";
import { openSheet } from "./sheet.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

export function drawControl(control, message) {
  return control.type === BUTTON ? button(control, message) : menu(control, message);
}

function button(control, message) {
  const { label, emoji, style, url, disabled = false } = control;
  const className = `button ${STYLES[style] ?? ""}`;
  const face = [emoji && drawEmoji(emoji), label];
  if (url) return element("a", { className, href: url, target: "_blank", rel: "noreferrer" }, face);
  const onclick = () => press(message, control);
  return element("button", { className, disabled, onclick }, face);
}

function drawEmoji({ id, name }) {
  if (!id) return element("span", { ariaHidden: "true" }, name);
  return element("img", { className: "emoji", src: `/emoji/${name}`, alt: "" });
}

function menu(control, message) {
  const { placeholder, options, disabled = false } = control;
  const prompt = placeholder ?? "Make a selection";
  const onclick = () => openSheet(prompt, control, (values) => press(message, control, values));
  return element(
    "button",
    { className: "menu", role: "combobox", ariaLabel: prompt, disabled, onclick },
    element("span", {}, options.find((option) => option.default)?.label ?? prompt),
  );
}

async function press(message, { type, custom_id }, values) {
  const control = { type, custom_id };
  const { problem, form } = await ask({ type: "press", message, control, values });
  notify(problem);
  if (form) openForm(form);
}
