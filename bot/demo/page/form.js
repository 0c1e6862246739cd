// The pop-up form that the bot can answer with.

import { ask } from "./connection.js";
import { byId, element } from "./dom.js";

const PARAGRAPH = 2;

const dialog = byId("form");

export function openForm({ title, components }) {
  byId("form-title").textContent = title;
  byId("form-problem").textContent = "";
  byId("form-fields").replaceChildren(...components.map(field));
  dialog.showModal();
  dialog.querySelector("input")?.select(); // typing replaces the suggested value
}

export function closeForm() {
  dialog.close();
}

function field({ label, description, component, components }) {
  const input = component ?? components[0];
  return element(
    "label",
    {},
    element("b", {}, label ?? input.label),
    description && element("span", { className: "muted" }, description),
    textBox(input),
  );
}

function textBox({ custom_id: name, style, value, placeholder, required, min_length, max_length }) {
  return element(style === PARAGRAPH ? "textarea" : "input", {
    name,
    value: value ?? "",
    placeholder: placeholder ?? "",
    required: required ?? true,
    minLength: min_length ?? 0,
    maxLength: max_length ?? 4000,
    autocomplete: "off",
  });
}

byId("form-cancel").onclick = closeForm;
dialog.onsubmit = async (event) => {
  event.preventDefault();
  closeForm(); // at once, so that it cannot be sent twice
  const values = Object.fromEntries(new FormData(event.target));
  const { problem } = await ask({ type: "submit", values });
  if (!problem) return;
  byId("form-problem").textContent = problem;
  dialog.showModal();
};
