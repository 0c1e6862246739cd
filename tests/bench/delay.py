"""A TCP proxy on 127.0.0.1 that adds 1 ms each way: `delay PORT` prints the port it listens on."""

import socket
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

DELAY_SECONDS = 0.001


# Threads, as asyncio's timers round up to a millisecond. Reading goes on while a chunk waits.
def _receive(source, chunks):
    with suppress(OSError):
        while chunk := source.recv(2**16):
            chunks.put((time.perf_counter() + DELAY_SECONDS, chunk))
    chunks.put(None)


def _send(target, chunks):
    with suppress(OSError):
        for due, chunk in iter(chunks.get, None):
            time.sleep(max(0, due - time.perf_counter()))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)


def main(port):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        print(listener.getsockname()[1], flush=True)
        while True:
            ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            for source, target in (ends, ends[::-1]):
                target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                chunks = SimpleQueue()
                Thread(target=_receive, args=(source, chunks), daemon=True).start()
                Thread(target=_send, args=(target, chunks), daemon=True).start()


if __name__ == "__main__":
    main(int(sys.argv[1]))
