import sys

import pytest
import pytest_asyncio

from tests.deployed.audit import audit
from tests.deployed.deployment import open_deployment
from tests.deployed.waiting import PATIENCE

# These tests use Linux's signals and per-process limits.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]

# Discord's three seconds are enforced only where a test asks for it, so that a busy machine fails nothing.


def _terms(request):
    return {"answer_seconds": PATIENCE, "skips_time": bool(request.node.get_closest_marker("skips_time"))}


@pytest.fixture
async def deployment(tmp_path, request):
    """Its bot is not started yet."""
    async with open_deployment(tmp_path, **_terms(request)) as opened:
        yield opened


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_deployment(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("deployment")
    async with open_deployment(folder, shards=3, HOSHI_LOG_LEVEL="DEBUG", **_terms(request)) as opened:
        await opened.start()
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def running(shared_deployment):
    """One process on three shards for all of a module's tests, audited after each."""
    discord = shared_deployment.discord
    discord.requests.clear()
    yield shared_deployment
    discord.faults.clear()
    discord.limits.clear()
    discord.interactions.answer_seconds = PATIENCE
    await audit(shared_deployment)
