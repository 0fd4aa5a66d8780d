"""Prometheus metrics, and a health check beside them."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.errors import CannotStart

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5)
LAG_PROBE_SECONDS = 0.25


class _ErrorCounter(logging.Handler):
    def __init__(self, errors: Counter) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()


class Metrics:
    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.replies = Histogram(
            "countdown_reply_seconds",
            "From an interaction to its reply",
            ["handler"],
            buckets=BUCKETS,
            registry=registry,
        )
        self.pool_queue = Gauge("countdown_pool_queue", "Jobs waiting for a worker", registry=registry)
        self.live_games = Gauge("countdown_live_games", "Unfinished games in memory", registry=registry)
        self.requests = Counter("countdown_channel_requests", "Posts and edits in channels", registry=registry)
        self.request_queue = Gauge("countdown_request_queue", "Requests waiting for their turn", registry=registry)
        self._errors = Counter("countdown_errors", "Errors logged", registry=registry)
        self._lag = Histogram(
            "countdown_event_loop_lag_seconds", "How late the event loop wakes", buckets=BUCKETS, registry=registry
        )

    @contextlib.asynccontextmanager
    async def serving(
        self, host: str, port: int, health: Callable[[], Awaitable[dict[str, bool | str]]]
    ) -> AsyncIterator[None]:
        async def metrics(_: web.Request) -> web.Response:
            return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        async def check(_: web.Request) -> web.Response:
            parts = await health()
            return web.json_response(parts, status=200 if all(parts.values()) else 503)

        app = web.Application()
        app.add_routes([web.get("/metrics", metrics), web.get("/health", check), web.get("/healthz", check)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        counter, probe = _ErrorCounter(self._errors), asyncio.create_task(self._probe_lag())
        logging.getLogger().addHandler(counter)
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise CannotStart(f"COUNTDOWN_METRICS: cannot listen on {host}:{port}: {error.strerror}") from None
            yield
        finally:
            probe.cancel()
            logging.getLogger().removeHandler(counter)
            await runner.cleanup()

    async def _probe_lag(self) -> None:
        while True:
            began = time.monotonic()
            await asyncio.sleep(LAG_PROBE_SECONDS)
            self._lag.observe(max(0, time.monotonic() - began - LAG_PROBE_SECONDS))
