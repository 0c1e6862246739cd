"""The global rate limit, and how hard the bot leans on Discord."""

import time
from collections import deque

_EXEMPT = ("/api/interactions/", "/api/webhooks/", "/gateway/")


class Traffic:
    def __init__(self):
        self.limit = 50  # bot-token requests in any second
        self.rate_limited = 0
        self.peak_connections = 0
        self._admitted = deque()
        self._connections = set()

    def admit(self, request):
        """0 if the request may go on, or else the seconds until one may."""
        if request.transport and request.transport not in self._connections:
            self._connections = {c for c in self._connections if not c.is_closing()}
            self._connections.add(request.transport)
            self.peak_connections = max(self.peak_connections, len(self._connections))
        if request.path.startswith(_EXEMPT):
            return 0
        now = time.monotonic()
        while self._admitted and self._admitted[0] <= now - 1:
            self._admitted.popleft()
        if len(self._admitted) < self.limit:
            self._admitted.append(now)
            return 0
        self.rate_limited += 1
        return max(0.001, round(self._admitted[0] + 1 - now, 3))
