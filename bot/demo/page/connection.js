// The socket to the demo. It is one player's in one channel, and carries requests in order.

const RETRY_MS = 2000;
const STOPPED = "The demo is not running. Start it again with: blackjack-bot demo";

const waiting = new Map();
let socket = null;
let requests = 0;

export function connect(view, listeners) {
  const previous = socket;
  const own = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams(view)}`);
  socket = own;
  previous?.close();
  answerAll({});
  document.body.ariaBusy = true;
  own.onmessage = ({ data }) => {
    if (socket !== own) return;
    const update = JSON.parse(data);
    if (update.type === "reply") answer(update.to, update);
    else listeners[update.type](update);
    if (update.type === "channel") showWhetherBusy();
  };
  own.onclose = () => {
    if (socket !== own) return;
    answerAll({ problem: STOPPED });
    listeners.stopped(STOPPED);
    setTimeout(() => socket === own && connect(view, listeners), RETRY_MS);
  };
}

/** Resolves to the reply, which has a `problem` if the request came to nothing. */
export function ask(request) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ problem: STOPPED });
  const number = ++requests;
  socket.send(JSON.stringify({ ...request, number }));
  return new Promise((resolve) => {
    waiting.set(number, resolve);
    showWhetherBusy();
  });
}

function answer(number, reply) {
  waiting.get(number)?.(reply);
  waiting.delete(number);
  showWhetherBusy();
}

function answerAll(reply) {
  for (const number of [...waiting.keys()]) answer(number, reply);
}

function showWhetherBusy() {
  document.body.ariaBusy = waiting.size > 0;
}
