"""Takes the core course as a chat client would, then tries what differs between systems: `python scripts/walk.py`.

It uses the Quantum Tutor that is installed for this Python, in a temporary folder. Run it on a system that CI lacks.
"""

import os
import platform
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

import anyio
from mcp import Client, StdioServerParameters

from curriculum.loading import BUILT_IN, CourseSource

COMMAND = [sys.executable, "-P", "-m", "tutor"]
HEADER = 'OPENQASM 3.0; include "stdgates.inc"; qubit[2] q; bit[2] c; '
BELL = HEADER + "h q[0]; cx q[0], q[1]; c = measure q;"
HALF_TURNS = HEADER + "gate g a, b { x a; x b; } pow(0.5) @ g q[0], q[1]; pow(0.5) @ g q[0], q[1]; c = measure q;"
IN_QISKIT = "from qiskit import QuantumCircuit\nqc = QuantumCircuit(2)\nqc.x(0)\nqc.measure_all()\n"
EXERCISES = [(module.id, exercise) for module, _, exercise in CourseSource(BUILT_IN["core"]).load("fr").places()]


def expect(holds: object, what: str) -> None:
    print("ok  " if holds else "FAIL", ascii(what)[1:-1], flush=True)
    if not holds:
        sys.exit(1)


async def in_a_chat(env: dict[str, str]) -> None:
    async with Client(StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "serve"], env=env)) as client:

        async def call(tool: str, **arguments: Any) -> Any:
            reply = await client.call_tool(tool, arguments)
            if reply.is_error:
                expect(False, f"{tool}: {reply.content}")
            result = reply.structured_content
            while result.get("status") in ("queued", "running"):
                job = await call("get_job", job_id=result["job_id"], wait_seconds=20)
                result = job.get("result", job)
            return result

        for module_id, exercise in EXERCISES:
            lesson = await call("get_lesson", module_id=module_id)
            wrong = await call("check_exercise", exercise_id=exercise.id, circuit=lesson["example_circuit"])
            right = await call("check_exercise", exercise_id=exercise.id, circuit=exercise.solution)
            expect(right["passed"] and not wrong["passed"], f"{exercise.id} takes its solution and not the example")
        expect((await call("get_progress"))["percent_complete"] == 100, "the course is finished")
        expect((await call("run_circuit", circuit=HALF_TURNS))["counts"] == {"11": 1024}, "a gate's square root")
        noisy = (await call("run_circuit", circuit=BELL, backend="noisy"))["counts"]
        expect(noisy["00"] + noisy["11"] > 900, "a noisy Bell pair")
        expect((await call("explain_result", circuit=BELL))["concept_id"] == "entanglement", "an explanation")
        expect((await call("run_circuit", circuit=IN_QISKIT))["counts"] == {"01": 1024}, "a circuit in Python")
        expect("done" in await call("get_question", mode="review"), "the reviews")
        picture = await call("visualize", circuit=BELL, view="bloch")
        expect((await anyio.Path(picture["path"]).read_bytes()).startswith(b"\x89PNG"), "a picture in a file")


def in_a_terminal(env: dict[str, str], folder: Path) -> None:
    def command(*words: str, keys: bytes = b"") -> bool:
        done = subprocess.run([*COMMAND, *words], input=keys, env=env, cwd=folder, capture_output=True, timeout=600)
        if done.returncode:
            print(done.stdout + done.stderr)
        return done.returncode == 0

    expect(command("admin", "verify"), "the log, the queue and progress agree")
    expect(command("admin", "export", "all.jsonl"), "an export")
    expect(command("admin", "import", "all.jsonl", "--home", "other"), "an import")
    expect(command("learn", "--learner", "zoé", keys=b"q"), "learn, with no console")
    with subprocess.Popen([*COMMAND, "web", "--no-browser"], stdin=DEVNULL, stdout=PIPE, env=env) as web:
        try:
            address = re.search(rb"http://127\S+", web.stdout.readline() if web.stdout else b"")
            browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
            expect(address and browser.open(address[0].decode(), timeout=120).status == 200, "the web page")
        finally:
            web.terminate()
    expect(command("setup", "claude-code") and command("doctor"), "setup and doctor")


def main() -> None:
    print(platform.platform(), sys.version, flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name, "Mes leçons")
        folder.mkdir()
        env = {key: value for key, value in os.environ.items() if not key.startswith(("QUANTUM_TUTOR_", "QISKIT_"))}
        homes = (
            "HOME",
            "USERPROFILE",
            "APPDATA",
            "LOCALAPPDATA",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "CLAUDE_CONFIG_DIR",
        )
        env |= dict.fromkeys(homes, str(folder))
        try:
            anyio.run(in_a_chat, env)
        except* SystemExit:
            sys.exit(1)
        in_a_terminal(env, folder)


if __name__ == "__main__":
    main()
