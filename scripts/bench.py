"""Speed goals, each a ratio of medians taken in turns within one run. Usage: `uv run scripts/bench.py [MEASURE…]`.

Ours goes over real stdio to a server with a warm child. Exit status 1 if a goal is missed.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import bench_postgres
import bench_school
import psutil

from curriculum.course import Course
from curriculum.loading import BUILT_IN, CourseSource

TUTOR = [sys.executable, "-P", "-c", "from tutor.cli import main; main()"]
ONE_TOOL_SERVER = """
from mcp.server.mcpserver import MCPServer
server = MCPServer("baseline")
@server.tool()
def add(a: int, b: int) -> int:
    return a + b
server.run()
"""
BARE_SCRIPT = """
import sys
from qiskit import qasm3
from qiskit_aer import AerSimulator
print(AerSimulator().run(qasm3.load(sys.argv[1]), shots=1024).result().get_counts())
"""
MIB = 2**20


class Figure(NamedTuple):
    measure: str
    ours: float
    baseline: float
    goal: float | None
    unit: str = "ms"

    @property
    def is_missed(self) -> bool:
        return self.goal is not None and self.ours > self.goal * self.baseline

    def __str__(self) -> str:
        scale = 1000 if self.unit == "ms" else 1 / MIB
        ours, baseline = (f"{value * scale:,.1f} {self.unit}" for value in (self.ours, self.baseline))
        goal = "" if self.goal is None else f"{self.goal:g}×" + " **missed**" * self.is_missed
        return f"| {self.measure} | {ours} | {baseline} | {self.ours / self.baseline:.3g}× | {goal} |"


class Client:
    def __init__(self, command: Sequence[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        client = {"name": "bench", "version": "1"}
        self.request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        self._send(method="notifications/initialized")

    def request(self, method: str, **params: Any) -> Any:
        self._send(id=1, method=method, params=params)
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, tool: str, **arguments: Any) -> Any:
        return self.request("tools/call", name=tool, arguments=arguments)["structuredContent"]

    def calls(self, count: int, tool: str, **arguments: Any) -> list[Any]:
        """All sent before any is answered."""
        assert self.process.stdout
        for number in range(count):
            self._send(id=number, method="tools/call", params={"name": tool, "arguments": arguments})
        return [json.loads(self.process.stdout.readline())["result"]["structuredContent"] for _ in range(count)]

    def run(self, circuit: str, backend: str = "local") -> None:
        result = self.call("run_circuit", circuit=circuit, backend=backend, wait_seconds=50)
        assert result["counts"] and not result["warnings"], result

    def check(self, exercise_id: str, circuit: str, passes: bool) -> None:
        assert self.call("check_exercise", exercise_id=exercise_id, circuit=circuit)["passed"] is passes, exercise_id

    def close(self) -> None:
        self.process.communicate()

    def _send(self, **message: Any) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()


def serve(home: Path) -> closing[Client]:
    return closing(Client([*TUTOR, "serve", "--unlock-all", "--home", str(home)]))


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(turns: int, *works: Callable[[], object]) -> list[float]:
    """Each once to warm up, then in turns, so that a busy moment weighs on all alike."""
    rounds = [[timed(work) for work in works] for _ in range(turns + 1)]
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def program(qubits: int, *lines: str) -> str:
    head = f'OPENQASM 3.0;\ninclude "stdgates.inc";\nqubit[{qubits}] q;\nbit[{qubits}] c;\n'
    return head + "\n".join(lines) + "\nc = measure q;\n"


def layers(qubits: int, count: int) -> Iterator[str]:
    for layer in range(count):
        yield from (f"ry({0.1 * (qubit + 1) + layer:.1f}) q[{qubit}];" for qubit in range(qubits))
        yield from (f"cx q[{qubit}], q[{qubit + 1}];" for qubit in range(qubits - 1))


BELL = program(2, "h q[0];", "cx q[0], q[1];")


def with_qiskit(circuit: str) -> None:
    from qiskit import qasm3
    from qiskit_aer import AerSimulator

    AerSimulator().run(qasm3.loads(circuit), shots=1024).result().get_counts()


def course(name: str) -> Course:
    return CourseSource(BUILT_IN[name]).load("fr")


def started(command: Sequence[str], method: str, **params: Any) -> tuple[float, float]:
    """Seconds from launch to the answer, and memory then."""
    start = time.perf_counter()
    with closing(Client(command)) as client:
        client.request(method, **params)
        return time.perf_counter() - start, psutil.Process(client.process.pid).memory_info().rss


def starts(first: Sequence[str], second: Sequence[str], method: str, **params: Any) -> list[float]:
    rounds = [(*started(first, method, **params), *started(second, method, **params)) for _ in range(12)]
    return [median(values) for values in zip(*rounds[1:], strict=True)]


def start(folder: Path) -> Iterator[Figure]:
    ours, baseline = [*TUTOR, "serve", "--home", str(folder)], [sys.executable, "-c", ONE_TOOL_SERVER]
    our_time, our_memory, their_time, their_memory = starts(ours, baseline, "tools/list")
    yield Figure("Start to `tools/list`, against a one-tool server", our_time, their_time, 1.25)
    yield Figure("Memory at that point", our_memory, their_memory, 1.3, "MiB")


def checks(folder: Path) -> Iterator[Figure]:
    oracles = next(exercise.solution or "" for _, _, exercise in course("core").places() if exercise.id == "6-1-a")
    with serve(folder) as client:
        works = partial(client.check, "4-1-a", BELL, True), partial(client.check, "6-1-a", oracles, True)
        bell, many, qiskit = medians(100, *works, partial(with_qiskit, BELL))
    yield Figure("`check_exercise`, Bell pair, against Qiskit", bell, qiskit, 1.25)
    yield Figure("`check_exercise`, 6-1-a, against Qiskit's Bell pair", many, qiskit, 4)


def python(folder: Path) -> Iterator[Figure]:
    source = "from qiskit import QuantumCircuit\n\nqc = QuantumCircuit(2, 2)\n"
    source += "qc.h(0)\nqc.cx(0, 1)\nqc.measure([0, 1], [0, 1])\n"
    with serve(folder) as client:
        ours, openqasm = medians(100, *(partial(client.check, "4-1-a", each, True) for each in (source, BELL)))
    yield Figure("`check_exercise`, Bell pair in Python, against OpenQASM", ours, openqasm, 2)


def command(folder: Path) -> Iterator[Figure]:
    """Whole processes. The first pass is the warm-up's."""
    (file := folder / "bell.qasm").write_text(BELL, encoding="utf-8")
    ours = [*TUTOR, "check", "4-1-a", str(file), "--unlock-all", "--home", str(folder)]
    baseline = [sys.executable, "-c", BARE_SCRIPT, str(file)]
    check, script = medians(11, *(partial(subprocess.check_output, each) for each in (ours, baseline)))
    yield Figure("`quantum-tutor check`, Bell pair, against a Qiskit script", check, script, 1)


def family(client: Client) -> list[psutil.Process]:
    server = psutil.Process(client.process.pid)
    return [server, *server.children(recursive=True)]


def overlap(folder: Path) -> Iterator[Figure]:
    checks, arguments = 400, {"exercise_id": "4-1-a", "circuit": BELL}

    def in_turn() -> None:
        for _ in range(checks):
            client.check("4-1-a", BELL, True)

    def at_once() -> None:
        assert all(reply["passed"] for reply in client.calls(checks, "check_exercise", **arguments))

    def cpu_of_each(work: Callable[[], None]) -> float:
        before = sum(sum(process.cpu_times()[:4]) for process in family(client))
        work()
        return (sum(sum(process.cpu_times()[:4]) for process in family(client)) - before) / checks

    with serve(folder) as client, closing(Client([sys.executable, "-c", ONE_TOOL_SERVER])) as baseline:
        client.check("4-1-a", BELL, True)
        baseline.request("tools/call", name="add", arguments={"a": 1, "b": 2})
        ours, theirs = (sum(process.memory_info().rss for process in family(each)) for each in (client, baseline))
        rounds = [(cpu_of_each(at_once), cpu_of_each(in_turn)) for _ in range(3)]
    yield Figure(
        "Memory of server and child after a first verdict, against a one-tool server", ours, theirs, 2.2, "MiB"
    )
    overlapping, one_by_one = (median(values) for values in zip(*rounds, strict=True))
    yield Figure("CPU for each of 400 overlapping checks, against the same in turn", overlapping, one_by_one, 1.25)


def runs(folder: Path) -> Iterator[Figure]:
    steering = (f"c[{bit}] = measure q[{bit}];\nif (c[{bit}]) {{ h q[{bit + 6}]; }}" for bit in (0, 1))
    dynamic, wide = program(12, *layers(12, 1), *steering, "cx q[6], q[7];"), program(20, *layers(20, 3))
    with serve(folder) as client:
        ours, qiskit = medians(7, partial(client.run, dynamic), partial(with_qiskit, dynamic))
        yield Figure("`run_circuit`, 12 qubits, two steering measurements, against Qiskit", ours, qiskit, 0.1)
        ours, qiskit = medians(11, partial(client.run, wide), partial(with_qiskit, wide))
        yield Figure("`run_circuit`, 20 qubits, three layers, against Qiskit", ours, qiskit, 0.6)


def noisy(folder: Path) -> Iterator[Figure]:
    from qiskit import qasm3, transpile
    from qiskit_aer import AerSimulator
    from qiskit_ibm_runtime.fake_provider import FakeFez

    def from_backend() -> None:
        simulator = AerSimulator.from_backend(FakeFez())
        simulator.run(transpile(qasm3.loads(BELL), simulator), shots=1024).result().get_counts()

    with serve(folder) as client:
        ours, qiskit = medians(3, partial(client.run, BELL, "noisy"), from_backend)
    yield Figure("`noisy` Bell pair, against `from_backend`, transpile and run", ours, qiskit, 0.1)


def diagnoses(folder: Path) -> Iterator[Figure]:
    """The course's wrong answers, as they are and lengthened to 40 gates by pairs that cancel."""
    figures = []
    with serve(folder) as client:
        for _, _, exercise in course("core").places():
            for wrong in exercise.wrong_answers:
                gates = sum(client.call("validate_circuit", circuit=wrong.circuit)["gate_counts"].values())
                padding = "\nh q[0];\nh q[0];" * ((40 - gates) // 2)
                at = wrong.circuit.rfind("\n", 0, wrong.circuit.find("measure")) if "measure" in wrong.circuit else None
                for circuit in (wrong.circuit, wrong.circuit[:at] + padding + (wrong.circuit[at:] if at else "")):
                    right = partial(client.check, exercise.id, exercise.solution or "", True)
                    failure, success = medians(3, partial(client.check, exercise.id, circuit, False), right)
                    figures.append(Figure(f"Slowest diagnosis ({exercise.id}), against its pass", failure, success, 10))
    yield max(figures, key=lambda figure: figure.ours / figure.baseline)


def advanced(folder: Path) -> Iterator[Figure]:
    figures = []
    with serve(folder) as client:
        bell = partial(client.check, "4-1-a", BELL, True)
        for _, _, exercise in course("advanced").places():
            answers = [(exercise.solution or "", True), (exercise.starter, False)]
            answers += [(wrong.circuit, False) for wrong in exercise.wrong_answers]
            for circuit, passes in answers:
                ours, baseline = medians(3, partial(client.check, f"advanced/{exercise.id}", circuit, passes), bell)
                figures.append(
                    Figure(f"Slowest advanced verdict ({exercise.id}), against a Bell pair's", ours, baseline, 50)
                )
    usual = median(figure.baseline for figure in figures)
    yield max(figures, key=lambda figure: figure.ours)._replace(baseline=usual)


def gates(folder: Path) -> Iterator[Figure]:
    """Each size has a server of its own, whose children's memory is read after the runs."""
    few, many = (program(5, *list(layers(5, count // 9 + 1))[:count]) for count in (1_000, 10_000))
    with serve(folder / "few") as small, serve(folder / "many") as large:
        short, long = medians(3, partial(small.run, few), partial(large.run, many))
        children = (psutil.Process(client.process.pid).children() for client in (small, large))
        less, more = (max(child.memory_info().rss for child in each) for each in children)
    yield Figure("`run_circuit`, 10,000 gates against 1,000", long, short, None)
    yield Figure("Memory of its child", more, less, None, "MiB")


PAST_THE_STEPS = {
    "a range that is too long": "for int i in [0:10**9] x q[0];",
    "`while (true)`": "while (true) { x q[0]; }",
    "a forgotten increment": "int i = 0; while (i < 3) { x q[0]; }",
    "a recursion with no end": "def f(int n) { f(n + 1); } f(0);",
    "a measured loop that never measures again": "h q[0]; c[0] = measure q[0]; while (c[0]) { h q[0]; }",
    "a counter that runs the wrong way": "int i = 0; while (i < 3) { x q[0]; i -= 1; }",
    "the same, with a measured `if`": "int i; while (i < 3) { c[0] = measure q[0]; if (c[0]) x q[1]; i -= 1; }",
}


def refusals(folder: Path) -> Iterator[Figure]:
    """Short sources, so that all of the time counts against the 5 s that a refusal may take."""

    def refuse(text: str) -> None:
        reply = client.request("tools/call", name="run_circuit", arguments={"circuit": program(4, text)})
        assert "limit_exceeded" in json.dumps(reply), reply

    with serve(folder) as client:
        times = medians(3, *(partial(refuse, text) for text in PAST_THE_STEPS.values()))
    for name, seconds in zip(PAST_THE_STEPS, times, strict=True):
        yield Figure(f"Refusing {name}, against 5 s", seconds, 5, 1)


def admin(home: Path, *words: str) -> tuple[float, float]:
    """Seconds and peak memory of one command."""
    begun, peak = time.perf_counter(), 0
    with psutil.Popen([*TUTOR, "admin", *words, "--home", str(home)], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        assert process.returncode == 0
    return time.perf_counter() - begun, peak


def write_long_log(folder: Path, file: Path, events: int) -> None:
    """The events of a real pass and a real failure, repeated under new ids."""
    with serve(folder) as client:
        client.check("4-1-a", BELL, True)
        client.check("4-2-a", BELL, False)
    log = subprocess.check_output([*TUTOR, "admin", "log", "--json", "--home", str(folder)], encoding="utf-8")
    sample = [json.loads(line) for line in log.splitlines()[:4]]
    with file.open("w", encoding="utf-8") as lines:
        for number in range(events):
            event = sample[number % 4]
            stamp = event["data"]["stamp"] | {"tick": number // 2 + 1}
            data = event["data"] | {"job_id": f"job-{number // 2}", "stamp": stamp}
            lines.write(json.dumps(event | {"id": uuid.uuid4().hex, "data": data}) + "\n")


def log(folder: Path) -> Iterator[Figure]:
    costs = []
    for events in (10_000, 100_000):
        home, file = folder / str(events), folder / f"{events}.jsonl"
        write_long_log(folder / "sample", file, events)
        costs.append([admin(home, "import", str(file)), admin(home, "replay"), admin(home, "export", str(file))])
    for name, (short, less), (long, more) in zip(("import", "replay", "export"), *costs, strict=True):
        yield Figure(f"`admin {name}`, 100,000 events against 10,000, one run", long, short, None)
        yield Figure("Its memory", more, less, None, "MiB")
    full, empty = ([*TUTOR, "serve", "--home", str(folder / name)] for name in ("100000", "empty"))
    long, _, short, _ = starts(full, empty, "tools/call", name="get_progress", arguments={})
    yield Figure("Start to first `get_progress`, 100,000 events against none", long, short, 1.1)


def preview(folder: Path) -> Iterator[Figure]:
    circuit = program(5, *list(layers(5, 4))[:30])
    with subprocess.Popen(
        [*TUTOR, "web", "--no-browser", "--port", "0", "--home", str(folder)], stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        address = urlsplit(server.stdout.readline().split()[-1])
        connection = HTTPConnection(address.netloc)
        headers = {"Authorization": f"Bearer {address.query.removeprefix('token=')}"}

        def ask() -> None:
            connection.request("POST", "/api/tools/preview_circuit", json.dumps({"circuit": circuit}).encode(), headers)
            assert len(json.load(connection.getresponse())["states"]) == 32

        try:
            ours, qiskit = medians(60, ask, partial(with_qiskit, circuit))
        finally:
            server.terminate()
    yield Figure("`preview_circuit` over HTTP, 5 qubits and 30 gates, against Qiskit", ours, qiskit, 1)


def school(folder: Path) -> Iterator[Figure]:
    return (Figure(*row) for row in bench_school.measures(TUTOR, folder))


def postgres(folder: Path) -> Iterator[Figure]:
    return (Figure(*row) for row in bench_postgres.measures(TUTOR, folder))


MEASURES = {
    each.__name__: each
    for each in (
        start,
        command,
        python,
        checks,
        overlap,
        runs,
        preview,
        noisy,
        diagnoses,
        advanced,
        gates,
        refusals,
        log,
        school,
        postgres,
    )
}


def main(names: Sequence[str]) -> int:
    if unknown := set(names) - MEASURES.keys():
        sys.exit(f"No measure {', '.join(unknown)}. Choose among {', '.join(MEASURES)}.")
    for name in [name for name in os.environ if name.startswith("QUANTUM_TUTOR_")]:
        del os.environ[name]
    print("| Measure | Ours | Baseline | Ratio | Goal |\n|---|---|---|---|---|")
    missed = False
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            for figure in MEASURES[name](Path(folder)):
                print(figure, flush=True)
                missed = missed or figure.is_missed
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
