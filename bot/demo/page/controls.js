// A message's buttons and menus. Each sends the id that it was drawn with, however stale.

import { ask } from "./connection.js";
import { element, notify } from "./dom.js";
import { openForm } from "./form.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };

export function drawControl(control, message) {
  return control.type === BUTTON ? button(control, message) : menu(control, message);
}

function button({ custom_id: customId, label, emoji, style, url, disabled = false }, message) {
  const className = `button ${STYLES[style] ?? ""}`;
  const face = [emoji && drawEmoji(emoji), label];
  if (url) return element("a", { className, href: url, target: "_blank", rel: "noreferrer" }, face);
  const onclick = () => press({ message, customId });
  return element("button", { className, disabled, onclick }, face);
}

function drawEmoji({ id, name }) {
  if (!id) return element("span", { ariaHidden: "true" }, name);
  return element("img", { className: "emoji", src: `/emoji/${name}`, alt: "" });
}

function menu({ custom_id: customId, placeholder, options, disabled = false }, message) {
  const prompt = placeholder ?? "Make a selection";
  const onchange = ({ target }) => press({ message, customId, values: [target.value] });
  return element(
    "select",
    { className: "menu", ariaLabel: prompt, disabled, onchange },
    element("option", { disabled: true, hidden: true, selected: true }, prompt),
    options.map((option) => new Option(option.label, option.value, false, option.default)),
  );
}

async function press(details) {
  const { problem, form } = await ask({ type: "press", ...details });
  notify(problem);
  if (form) openForm(form);
}
