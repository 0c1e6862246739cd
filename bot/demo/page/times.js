// Discord's timestamps, in the reader's time zone. Relative ones tick.

const TICK_MS = 250;
const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

let locale;

export function setLocale(tag) {
  locale = tag;
}

export function absoluteTime(date, style) {
  return date.toLocaleString(locale, FORMATS[style]);
}

export function fillTimes(root, selector = "time[data-seconds]") {
  for (const time of root.querySelectorAll(selector)) {
    const { seconds, style } = time.dataset;
    const text = style === "R" ? relativeTime(seconds) : absoluteTime(new Date(seconds * 1000), style);
    if (time.textContent !== text) time.textContent = text;
  }
}

function relativeTime(seconds) {
  const ahead = Math.round(seconds - Date.now() / 1000);
  const unit = Object.keys(UNITS).find((name) => Math.abs(ahead) >= UNITS[name]) ?? "second";
  const numeric = ahead === 0 ? "auto" : "always"; // "now", but not "tomorrow"
  return new Intl.RelativeTimeFormat(locale, { numeric }).format(Math.round(ahead / UNITS[unit]), unit);
}

setInterval(() => fillTimes(document, "time[data-style=R]"), TICK_MS);
