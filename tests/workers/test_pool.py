from contextlib import asynccontextmanager

import anyio
import psutil
import pytest

from tests.computer import BELL, ENDLESS, circuit
from workers.messages.circuits import Simulate
from workers.processes import pool as pool_module
from workers.processes.pool import ChildFailed, Pool


@asynccontextmanager
async def opened(**options):
    async with anyio.create_task_group() as tasks:
        yield Pool(tasks, "local", 1, **options)
        tasks.cancel_scope.cancel()


def run(pool, source, seconds=120):
    return pool.call(Simulate(circuit=source, backend="local", shots=10, seed=1), seconds)


def children():
    return [each for each in psutil.Process().children() if "workers.processes.child" in each.cmdline()]


async def test_a_child_past_its_deadline_or_memory_fails_that_call_alone():
    # Memory is sampled, so the limit lies well between an idle child (60 MiB) and one that holds 24 qubits (380 MiB).
    async with opened(memory=300 * 2**20) as pool:
        with pytest.raises(ChildFailed, match="deadline"):
            await run(pool, ENDLESS, seconds=0.5)
        with pytest.raises(ChildFailed, match="memory"):
            await run(pool, circuit("for int i in [1:50] { h q; cx q[0], q[23]; t q; }", 24, 1))
        assert (await run(pool, BELL)).probabilities == {"00": 0.5, "11": 0.5}
    assert children() == []


async def test_a_child_that_died_or_sat_idle_is_replaced(monkeypatch, tmp_path):
    monkeypatch.setattr(pool_module, "IDLE_SECONDS", 1)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "queue.py").write_text("raise SystemExit")
    async with opened() as pool:
        await run(pool, BELL)
        children()[0].kill()
        await anyio.sleep(0.3)
        assert sum((await run(pool, BELL)).counts.values()) == 10
        with anyio.fail_after(30):
            while children():
                await anyio.sleep(0.1)
