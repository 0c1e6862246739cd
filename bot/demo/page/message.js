// Draws one message.

import { ask } from "./connection.js";
import { drawControl } from "./controls.js";
import { element } from "./dom.js";
import { absoluteTime, fillTimes } from "./times.js";

export function drawMessage(message) {
  const drawn = element(
    "article",
    { className: "message" },
    message.command && text("used muted", `${message.causedBy} used /${message.command}`),
    text(message.bot ? "avatar bot" : "avatar", message.bot ? "♠\ufe0e" : message.author[0]),
    element(
      "div",
      { className: "body" },
      byline(message),
      message.thinking && text("muted", `${message.author} is thinking…`),
      markup("content", message.content),
      message.files.map(file),
      message.embeds.map(embed),
      message.rows.map((row) =>
        element("div", { className: "row" }, row.map((each) => drawControl(each, message.id))),
      ),
      message.private && privateNote(message.id),
    ),
  );
  drawn.classList.toggle("private", message.private);
  drawn.classList.toggle("thinking", message.thinking);
  fillTimes(drawn);
  return drawn;
}

function text(className, words) {
  return words && element("div", { className }, words);
}

/** The one place where HTML enters the page. The server has escaped all that was not markdown. */
function markup(className, { html }) {
  return html && element("div", { className: `${className} markdown`, innerHTML: html });
}

function byline({ author, bot, sent }) {
  return element(
    "div",
    { className: "byline" },
    element("b", {}, author),
    bot && text("badge", "APP"),
    text("muted", absoluteTime(new Date(sent), "t")),
  );
}

function embed({ colour, author, title, description, fields, image, footer }) {
  const drawn = element(
    "div",
    { className: "embed" },
    text("name", author),
    markup("title", title),
    markup("description", description),
    fields.length && element("div", { className: "fields" }, fields.map(field)),
    image && file(image),
    text("footer", footer),
  );
  if (colour) drawn.style.borderLeftColor = colour;
  return drawn;
}

function field({ name, value, inline }) {
  const className = inline ? "field inline" : "field";
  return element("div", { className }, markup("name", name), markup("value", value));
}

function file({ name, bytes, description, url, width, height }) {
  if (width) {
    return element("img", { className: "picture", src: url, alt: description ?? name, width, height });
  }
  const link = element("a", { href: url, download: name }, name);
  return element("div", { className: "file" }, link, text("muted", `${bytes.toLocaleString()} bytes`));
}

function privateNote(message) {
  const onclick = () => ask({ type: "dismiss", message });
  const dismiss = element("button", { className: "link", onclick }, "Dismiss message");
  return element("div", { className: "note muted" }, "Only you can see this · ", dismiss);
}
