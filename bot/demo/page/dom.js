export const byId = (id) => document.getElementById(id);

/** A new element. Strings among its children stay text, and empty children are left out. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** Says what went wrong above the composer, or clears that. */
export function notify(problem = "") {
  byId("notice").textContent = problem;
}
