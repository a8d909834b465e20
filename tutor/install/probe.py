"""Starts a server as a chat client would, on an empty folder, and sees whether it works."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters, stdio_client
from mcp.types import TextContent

from curriculum.catalogue import say
from tutor.install.clients import Launch
from workers.refusal import Json, quoted

_SECONDS = 180  # A first start compiles Qiskit, and lists the fonts.
_BELL = 'OPENQASM 3.0; include "stdgates.inc"; qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;'

# Between them they load every compiled library.
EVERY_ENGINE: list[tuple[str, Json]] = [
    ("get_lesson", {"module_id": 1}),
    ("run_circuit", {"circuit": _BELL}),
    ("run_circuit", {"circuit": _BELL, "backend": "noisy"}),
    ("run_circuit", {"circuit": "from qiskit import QuantumCircuit\nqc = QuantumCircuit(1)\nqc.measure_all()"}),
    ("visualize", {"circuit": _BELL, "view": "circuit"}),
]


async def fault_of(launch: Launch, calls: Sequence[tuple[str, Json]] = ()) -> str | None:
    """What went wrong, if anything did. The learner's data is not touched."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = {name: str(value) for name, value in launch.env.items() if value is not None}
        env["QUANTUM_TUTOR_DATABASE_URL"] = ""
        server = StdioServerParameters(command=launch.command, args=[*launch.args, "--home", home], env=env, cwd=home)
        try:
            with anyio.fail_after(_SECONDS), Path(home, "errors.log").open("w") as stream:  # noqa: ASYNC230
                async with Client(stdio_client(server, stream)) as client:
                    await client.list_tools()
                    for tool, arguments in calls:
                        if refusal := await _refusal(client, tool, arguments):
                            return " ".join([refusal, *_last_lines(home)])
        except TimeoutError:
            return say("install-no-answer", seconds=_SECONDS)
        except Exception as error:  # noqa: BLE001 (whatever stops a client is what is looked for)
            return " ".join(_last_lines(home)) or quoted(error, 300)
    return None


async def _refusal(client: Client, tool: str, arguments: Json) -> str | None:
    reply = await client.call_tool(tool, arguments)
    while (job := reply.structured_content or {}).get("status") in ("queued", "running"):
        reply = await client.call_tool("get_job", {"job_id": job["job_id"], "wait_seconds": 20})
    if reply.is_error and isinstance(reply.content[0], TextContent):
        return str(json.loads(reply.content[0].text)["message"])
    return str(job["error"]["message"]) if job.get("error") else None


def _last_lines(home: str) -> list[str]:
    """Of standard error and of the log: a traceback ends with its cause."""
    texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in Path(home).glob("*.log")]
    return [quoted(text.splitlines()[-1], 500) for text in texts if text]
