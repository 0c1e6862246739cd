// The line that is typed, and the command picker above it. The picker only ever rewrites the line.

import { ask } from "./connection.js";
import { byId, element, notify } from "./dom.js";
import { openForm } from "./form.js";

const LARGEST_UPLOAD_MIB = 10;

const line = byId("line");
const picker = byId("picker");
const list = byId("suggestions");
const uploads = new Map();
let edits = 0;

export function closePicker() {
  edits++;
  picker.hidden = true;
  list.replaceChildren();
}

function setLine(text) {
  line.value = text;
  line.style.height = "auto";
  line.style.height = `${line.scrollHeight}px`;
}

async function edit(text) {
  setLine(text);
  notify();
  if (!text.startsWith("/")) return closePicker();
  const current = ++edits;
  const { heading, suggestions } = await ask({ type: "suggest", line: text });
  if (current !== edits) return; // more was typed meanwhile
  if (!suggestions) return closePicker();
  byId("picker-heading").textContent = heading;
  list.replaceChildren(...suggestions.map(drawSuggestion));
  list.scrollTop = 0;
  picker.hidden = false;
}

function continueFrom(text) {
  edit(text);
  line.focus();
}

function drawSuggestion({ label, detail, line: completed, wants_file: wantsFile }) {
  const onclick = () => (wantsFile ? chooseFile(completed) : continueFrom(completed));
  return element(
    "button",
    { role: "option", tabIndex: -1, onclick },
    element("b", {}, label),
    detail && element("span", { className: "muted" }, detail),
  );
}

function chooseFile(lineBefore) {
  const input = byId("upload");
  input.value = "";
  input.onchange = () => {
    const [file] = input.files;
    if (file.size > LARGEST_UPLOAD_MIB * 2 ** 20) {
      return notify(`A file can be at most ${LARGEST_UPLOAD_MIB} MiB.`);
    }
    const reader = new FileReader();
    reader.onload = () => {
      uploads.set(file.name, { name: file.name, data: reader.result.split(",").at(-1) });
      continueFrom(`${lineBefore}${file.name} `);
    };
    reader.readAsDataURL(file);
  };
  input.click();
}

async function send() {
  const typed = line.value;
  if (!typed.trim()) return;
  const files = [...uploads.values()].filter(({ name }) => typed.includes(name));
  setLine("");
  closePicker();
  const { problem, form } = await ask({ type: "send", line: typed.trim(), files });
  notify(problem);
  if (!problem) uploads.clear();
  else if (!line.value) setLine(typed);
  if (form) openForm(form);
}

const highlighted = () => list.querySelector("[aria-selected=true]");

function moveHighlight(step) {
  const options = [...list.children];
  const old = highlighted();
  const from = old ? options.indexOf(old) : step > 0 ? -1 : 0;
  const next = options.at((from + step) % options.length);
  if (old) old.ariaSelected = false;
  next.ariaSelected = true;
  next.scrollIntoView({ block: "nearest" });
}

line.oninput = () => edit(line.value);
line.onkeydown = (event) => {
  if (event.isComposing || event.shiftKey) return;
  const first = list.firstElementChild;
  if (event.key === "Enter" && highlighted()) highlighted().click();
  else if (event.key === "Enter") send();
  else if (event.key === "Escape") closePicker();
  else if (event.key === "Tab" && first) (highlighted() ?? first).click();
  else if (event.key === "ArrowDown" && first) moveHighlight(1);
  else if (event.key === "ArrowUp" && first) moveHighlight(-1);
  else return;
  event.preventDefault();
};
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  send();
};
byId("commands").onclick = () => {
  if (picker.hidden) edit(line.value.startsWith("/") ? line.value : "/");
  else closePicker();
};
picker.onmousedown = (event) => event.preventDefault(); // keeps a phone's keyboard open
document.querySelector("main").addEventListener("click", ({ target }) => {
  const mention = target.closest("[data-line]");
  if (mention) continueFrom(mention.dataset.line);
  else closePicker();
});
