// The sheet that a menu opens, as on a phone. One choice is sent at once, and several with Done.

import { byId, element } from "./dom.js";

const sheet = byId("sheet");
const list = byId("sheet-options");
const done = byId("sheet-done");

export function openSheet(title, { options, min_values: least = 1, max_values: most = 1 }, send) {
  const chosen = new Set();
  const finish = () => {
    closeSheet();
    send([...chosen]);
  };
  const toggle = (row, value) => {
    if (!chosen.delete(value)) chosen.add(value);
    if (most === 1) return finish();
    row.ariaSelected = chosen.has(value);
    done.disabled = chosen.size < least || chosen.size > most;
  };
  const drawOption = ({ label, value }) =>
    element("button", { role: "option", onclick: ({ target }) => toggle(target, value) }, label);

  byId("sheet-title").textContent = title;
  list.ariaMultiSelectable = most > 1;
  list.replaceChildren(...options.map(drawOption));
  Object.assign(done, { hidden: most === 1, disabled: least > 0, onclick: finish });
  sheet.showModal();
}

export function closeSheet() {
  sheet.close();
}

byId("sheet-cancel").onclick = closeSheet;
