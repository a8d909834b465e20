"""The product from outside: real processes on an empty home folder."""

import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from itertools import count

import psutil

COMMAND = [sys.executable, "-P", "-m", "tutor"]
HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'


def circuit(gates, qubits=1, bits=None):
    bits = qubits if bits is None else bits
    return f"{HEADER}qubit[{qubits}] q;\nbit[{bits}] c;\n{gates}\nc = measure q[0:{bits - 1}];\n"


BELL = circuit("h q[0];\ncx q[0], q[1];", 2)
RIGHT = {"1-1-a": circuit("x q[0];"), "1-2-a": circuit("x q[0];", 2), "2-1-a": circuit("h q[0];"), "4-1-a": BELL}
WRONG = circuit("")
# Longer than any test waits.
ENDLESS = circuit("for int i in [1:80] { h q; for int k in [0:22] { cx q[k], q[k + 1]; } t q; }", 24, 1)


def eventually(probe, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class ServerEnded(Exception):
    pass


class Server:
    """Speaks JSON-RPC by hand, so that anything else on standard output fails a test. Calls may overlap."""

    def __init__(self, command, env, folder):
        with (folder / "stderr.log").open("ab") as log:
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log, env=env, cwd=folder)
        self.notifications = []
        self._numbers, self._awaited, self._lock, self._ended = count(1), {}, threading.Lock(), False
        threading.Thread(target=self._listen, daemon=True).start()
        client = {"name": "tests", "version": "1"}
        self.greeting = self.request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        self._send({"method": "notifications/initialized"})

    def request(self, method, **params):
        with self._lock:
            if self._ended:
                raise ServerEnded
            number = next(self._numbers)
            answer = self._awaited[number] = Future()
            self._send({"id": number, "method": method, "params": params})
        message = answer.result(90)
        assert "result" in message, message
        return message["result"]

    def call(self, tool, **arguments):
        reply = self.request("tools/call", name=tool, arguments=arguments)
        assert not reply.get("isError"), reply
        return reply["structuredContent"]

    def refused(self, code, tool, **arguments):
        reply = self.request("tools/call", name=tool, arguments=arguments)
        assert reply.get("isError") and "structuredContent" not in reply, reply
        (block,) = reply["content"]
        refusal = json.loads(block["text"])
        assert refusal["code"] == code, refusal
        return refusal

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        """As a client that quits."""
        with suppress(OSError):
            self.process.stdin.close()
        return self.process.wait(20)

    def _send(self, message):
        try:
            self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            self.process.stdin.flush()
        except (OSError, ValueError):
            raise ServerEnded from None

    def _listen(self):
        try:
            with self.process.stdout as lines:
                for line in lines:
                    if not line.endswith(b"\n"):
                        break
                    message = json.loads(line)
                    if "method" in message:
                        self.notifications.append(message)
                    else:
                        self._awaited.pop(message["id"]).set_result(message)
        finally:
            with self._lock:
                self._ended = True
                for answer in self._awaited.values():
                    answer.set_exception(ServerEnded())


class Computer:
    """Keyword arguments in lower case are settings (`lang="en"`); in upper case, any variable."""

    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.home = folder, folder / "tutor"
        self.database, self.progress_file = self.home / "tutor.sqlite3", self.home / "progress.json"
        self._servers, self._processes = [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self._servers:
            server.kill()
            server.close()
        for process in self._processes:
            process.kill()
            process.communicate()

    def env(self, **settings):
        given = {name if name.isupper() else f"QUANTUM_TUTOR_{name.upper()}": value for name, value in settings.items()}
        base = {"HOME": self.folder, "USERPROFILE": self.folder, "QUANTUM_TUTOR_HOME": self.home}
        return os.environ | {name: str(value) for name, value in (base | given).items()}

    def serve(self, **settings):
        self._servers.append(Server([*COMMAND, "serve"], self.env(**settings), self.folder))
        return self._servers[-1]

    def start(self, *words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **settings):
        """A command left running."""
        options = {"stdin": stdin, "stdout": stdout, "stderr": stderr, "env": self.env(**settings), "cwd": self.folder}
        self._processes.append(subprocess.Popen([*COMMAND, *map(str, words)], encoding="utf-8", **options))
        return self._processes[-1]

    def command(self, *words, status=0, stdin="", **settings):
        """Standard output, then standard error unless the command asks for JSON."""
        process = self.start(*words, stdin=subprocess.PIPE, **settings)
        output, errors = process.communicate(stdin, timeout=300)
        self._processes.remove(process)
        assert process.returncode == status and "Traceback" not in errors, output + errors
        return output if "--json" in words else output + errors

    def events(self):
        return [json.loads(line) for line in self.command("admin", "log", "--json").splitlines()]

    def saved_progress(self):
        return json.loads(self.progress_file.read_bytes())
