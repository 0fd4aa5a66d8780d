"""The bot's health and metrics, as a monitoring system sees them."""

import asyncio

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.postgres import free_port

WELL = {"gateway": True, "pool": True, "database": True}


class Monitor:
    def __init__(self):
        self.port = free_port()

    async def get(self, path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await (response.json() if path == "/health" else response.text())

    async def total(self, name):
        families = text_string_to_metric_families((await self.get("/metrics"))[1])
        found = [sample.value for family in families for sample in family.samples if sample.name == f"countdown_{name}"]
        assert found, name
        return sum(found)

    async def until_health(self, **down):
        async with asyncio.timeout(30):
            while await self.get("/health") != (503 if down else 200, WELL | down):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
