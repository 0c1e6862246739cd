// Starts the page, and switches players, channels and languages.

import { clearChannel, jumpTo, showChannel } from "./channel.js";
import { closePicker } from "./composer.js";
import { connect } from "./connection.js";
import { byId, notify } from "./dom.js";
import { closeForm } from "./form.js";
import { closeSheet } from "./sheet.js";
import { setLocale } from "./times.js";

const playerMenu = byId("player");
const channelMenu = byId("channel");
const localeMenu = byId("locale");
let linkedMessage = null; // to jump to, once its channel is drawn

const listeners = {
  hello({ player, players, channel, channels, locale, locales }) {
    fill(playerMenu, players.map((name) => new Option(name)), player);
    fill(channelMenu, channels.map((name) => new Option(`# ${name}`, name)), channel);
    fill(localeMenu, Object.entries(locales).map(([tag, name]) => new Option(name, tag)), locale);
    document.title = `${player} · Blackjack demo`;
    history.replaceState(null, "", `?${new URLSearchParams({ player, channel })}`); // for a reload
    setLocale(locale);
    clearChannel(player);
    closeForm();
    closeSheet();
    closePicker();
    notify();
  },
  channel(update) {
    showChannel(update);
    if (linkedMessage) jumpTo(linkedMessage);
    linkedMessage = null;
  },
  stopped: notify,
};

function fill(menu, options, value) {
  menu.replaceChildren(...options);
  menu.value = value;
}

function switchTo(change) {
  connect({ player: playerMenu.value, channel: channelMenu.value, ...change }, listeners);
}

for (const menu of [playerMenu, channelMenu, localeMenu]) {
  menu.onchange = () => switchTo({ [menu.id]: menu.value });
}

byId("messages").addEventListener("click", (event) => {
  const link = event.target.closest("[data-channel]");
  if (!link) return;
  event.preventDefault();
  const { channel, jump } = link.dataset;
  if (channel !== channelMenu.value) {
    linkedMessage = jump;
    switchTo({ channel });
  } else if (jump) jumpTo(jump);
});

switchTo(Object.fromEntries(new URLSearchParams(location.search)));
