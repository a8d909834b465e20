import os
import signal
import sys
from contextlib import asynccontextmanager

import anyio
import psutil
import pytest

from curriculum.catalogue import speaking
from tests.computer import BELL, ENDLESS, circuit
from tutor.failures import child_failure
from workers.messages.circuits import Simulate
from workers.messages.hardware import HasAccount
from workers.processes import pool as pool_module
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool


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


async def failure_of(call):
    with pytest.raises(ChildFailed) as caught:
        await call
    with speaking("en"):
        return caught.value.reason, child_failure(caught.value).message


def plant(monkeypatch, folder, module, source):
    """Makes children import this in place of the real module."""
    (folder / f"{module}.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(folder))


@pytest.mark.parametrize(
    ("source", "reason", "logged"),
    [
        ("raise ImportError('DLL load failed')", "crashed", "ImportError: DLL load failed"),
        ("import os; os.abort()", "crashed", "Fatal Python error: Aborted"),
        ("import os; os.kill(os.getpid(), 9)", "killed", None),
        ("raise MemoryError", "exhausted", None),
    ],
)
async def test_a_dead_child_is_blamed_on_its_true_cause(monkeypatch, tmp_path, source, reason, logged):
    plant(monkeypatch, tmp_path, "qiskit", source)
    log = tmp_path / "data" / "faults.log"
    async with opened(log=log) as pool:
        found, message = await failure_of(pool.call(Simulate(circuit=BELL, backend="noisy", shots=10, seed=1)))
    assert (found, "memory" in message, "GiB" in message) == (reason, reason == "exhausted", False)
    assert (str(log) in message and "ours" in message) is bool(logged)
    assert logged is None or logged in log.read_text()


async def test_a_child_that_cannot_start_says_so_and_logs_no_words_of_ibms_client(monkeypatch, tmp_path):
    plant(monkeypatch, tmp_path, "qiskit_ibm_runtime", "import os\nraise KeyError(os.environ['QISKIT_IBM_TOKEN'])")
    monkeypatch.setenv("QISKIT_IBM_TOKEN", "made-up-key")
    async with anyio.create_task_group() as tasks:
        reason, message = await failure_of(Pool(tasks, "ibm", 1, log=tmp_path / "log").call(HasAccount()))
        tasks.cancel_scope.cancel()
    assert reason == "unstartable" and "doctor" in message
    assert "KeyError" in (logged := (tmp_path / "log").read_text()) and "made-up-key" not in logged


def test_only_a_lack_of_memory_in_aer_is_called_one():
    from qiskit import QuantumCircuit
    from qiskit_aer import AerSimulator

    from workers.backends.aer import succeeded

    wide = QuantumCircuit(20)
    wide.t(range(20))
    wide.measure_all()
    with pytest.raises(MemoryError):
        succeeded(AerSimulator(method="statevector").run(wide, max_memory_mb=1).result())
    with pytest.raises(RuntimeError, match="invalid instructions"):
        succeeded(AerSimulator(method="stabilizer").run(wide).result())


@pytest.mark.skipif(sys.platform != "linux", reason="stands for Windows' launcher with a shell")
async def test_behind_a_launcher_it_is_the_interpreter_that_is_watched_and_ended(monkeypatch, tmp_path):
    launcher = tmp_path / "python"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    async with opened(memory=20 * 2**20) as pool:
        assert (await failure_of(run(pool, ENDLESS, seconds=20)))[0] == "memory"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_a_child_leaves_standard_input_free_and_ctrl_c_to_its_parent():
    async with opened() as pool:
        await run(pool, BELL)
        (child,) = children()
        assert os.readlink(f"/proc/{child.pid}/fd/0") == os.devnull  # noqa: PTH115
        child.send_signal(signal.SIGINT)
        await run(pool, BELL)
        assert children() == [child]
