// Starts the page, and switches players.

import { clearChannel, showChannel } from "./channel.js";
import { closePicker } from "./composer.js";
import { connect } from "./connection.js";
import { byId, notify } from "./dom.js";
import { closeForm } from "./form.js";
import { setLocale } from "./times.js";

const playerMenu = byId("player");

const listeners = {
  hello({ player, players, locale }) {
    playerMenu.replaceChildren(...players.map((name) => new Option(name)));
    playerMenu.value = player;
    document.title = `${player} · Blackjack demo`;
    history.replaceState(null, "", `?player=${encodeURIComponent(player)}`); // survives a reload
    setLocale(locale);
    clearChannel(player);
    closeForm();
    closePicker();
    notify();
  },
  channel: showChannel,
  stopped: notify,
};

playerMenu.onchange = () => connect(playerMenu.value, listeners);
connect(new URLSearchParams(location.search).get("player") ?? "", listeners);
