"""A loopback stand-in for IBM's service, which the real client talks to. It runs its jobs on Aer, without noise.

    with StandIn() as ibm:
        environment = os.environ | ibm.env()
        ibm.submission_status = 504

Every switch is an attribute that may change at any time.
"""

import base64
import json
import os
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import numpy as np
from ibm_quantum_schemas.common import CompressedTensorModel
from ibm_quantum_schemas.executor.version_2_0 import ParamsModel
from qiskit_aer import AerSimulator
from qiskit_ibm_runtime import fake_provider

KEY = "made-up-key-0123456789-for-the-stand-in"
INSTANCE = "crn:v1:bluemix:public:quantum-computing:us-east:a/acct:inst::"
SNAPSHOTS = Path(fake_provider.__file__).parent / "backends"


@dataclass
class Device:
    snapshot: str
    queue: int
    online: bool = True

    def read(self, kind):
        return json.loads((SNAPSHOTS / self.snapshot / f"{kind}_{self.snapshot}.json").read_text())


@dataclass
class Job:
    id: str
    instance: str
    device: str
    tags: list
    max_execution_time: int
    shots: int
    circuit: object
    result: dict = field(repr=False)
    state: dict | None = None  # Set once the job is over, or by a test.


class StandIn:
    def __init__(self):
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self.reset()

    def reset(self):
        self.devices = {
            "ibm_lima": Device("lima", queue=1),  # 5 qubits, no control flow.
            "ibm_manila": Device("manila", queue=4),  # 5 qubits.
            "ibm_nairobi": Device("nairobi", queue=9),  # 7 qubits.
        }
        self.jobs = []
        self.requests = []  # (method, path), without the runtime's "/experimental".
        self.times = []  # When each of them came.

        self.reject_key = False
        self.login_down = False
        self.quota_spent = False
        self.usage = None  # Given in place of the usual figures, which are in seconds.
        self.pricing = "free"  # Or "paygo"; None when the catalogue does not know the plan.
        self.other_instances = {}  # CRN -> pricing. They are listed first.
        self.refuse_submission = None  # A status, given with no job made.
        self.submission_status = None  # A status, given although the job was made.
        self.hold_submission = False  # The job is made, and the answer waits for `release()`.
        self.twins = 0  # Copies of each job, as a gateway that repeats requests would make.
        self.search_misses = 0
        self.poll_failures = []  # Statuses for the next requests about a job; 0 drops the connection.
        self.hold_jobs = False  # Jobs stay queued until `release()`.
        self.fail_jobs = None  # The reason with which jobs fail.
        self.cancel_jobs = False  # Jobs get cancelled on IBM's side.
        self.late_results = 0  # Requests for a finished job's results that get nothing.
        self.results = None  # A status and a body, given in place of any job's results.
        self.misread = 0  # The first shots of each job, in which every bit is flipped.
        self.refuse_cancel = None  # A status.
        self.delay = 0  # Seconds before any answer.
        self.down = None  # A status for every request; 0 drops the connection.

    def __enter__(self):
        self._home = tempfile.TemporaryDirectory()
        self.home = Path(self._home.name)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._home.cleanup()

    def stop(self):
        """From now on, connections are refused."""
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def env(self, account=True):
        """To lay over the environment. Hides any real account, proxy or file of service addresses."""
        return {
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "IBM_CREDENTIALS_FILE": os.devnull,
            "NO_PROXY": "*",
            "no_proxy": "*",
            "USAGE_DATA_OPT_OUT": "True",  # Otherwise the client inspects the call stack at each request.
            "IAM_URL": self.url,
            "GLOBAL_SEARCH_URL": f"{self.url}/search",
            "GLOBAL_CATALOG_URL": f"{self.url}/catalog",
            "QISKIT_FUNCTIONS_EXPERIMENTAL": "",
            "QISKIT_IBM_CHANNEL": "ibm_quantum_platform",
            "QISKIT_IBM_URL": f"{self.url}/experimental",
            "QISKIT_IBM_TOKEN": KEY if account else "",
            "QISKIT_IBM_INSTANCE": INSTANCE if account else "",
        }

    def save_account(self, **fields):
        """Writes Qiskit's account file in the temporary home, for use with `env(account=False)`."""
        account = {"channel": "ibm_quantum_platform", "token": KEY, **fields, "url": f"{self.url}/experimental"}
        path = self.home / ".qiskit" / "qiskit-ibm.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"default-ibm-quantum-platform": account}))
        return path

    def release(self):
        self.hold_submission = self.hold_jobs = False

    @property
    def submissions(self):
        """How many were attempted, accepted or not."""
        return self.requests.count(("POST", "/jobs"))

    def status(self, job):
        """`Queued`, `Completed`, `Failed` or `Cancelled`."""
        if job.state is None and not self.hold_jobs:
            if self.fail_jobs is not None:
                job.state = {"status": "Failed", "reason": self.fail_jobs, "reason_code": 1517}
            else:
                job.state = {"status": "Cancelled" if self.cancel_jobs else "Completed"}
        return job.state["status"] if job.state else "Queued"

    def answer(self, method, target, headers, body):
        address = urlsplit(target)
        path = address.path.removeprefix("/experimental")
        with self._lock:
            self.times.append(time.monotonic())
            self.requests.append((method, path))
        came = time.monotonic()
        while time.monotonic() < came + self.delay and not self._closing.wait(0.01):
            pass
        if self._closing.is_set():
            return 0, None
        if self.down is not None:
            return _error(self.down, "Down for maintenance")
        if path == "/identity/token":
            return self._login(parse_qs(body.decode())["apikey"][0])
        if self.reject_key or not headers.get("Authorization", "").startswith("Bearer "):
            return _error(401, f"Not authorised: {KEY}")
        with self._lock:
            reply = self._route(method, path, parse_qs(address.query), headers.get("Service-CRN"), body)
        while (method, path) == ("POST", "/jobs") and self.hold_submission and not self._closing.wait(0.01):
            pass
        return reply

    def _login(self, key):
        if self.login_down:
            return _error(503, "Login is down")
        if self.reject_key or key != KEY:
            return 400, {"errorCode": "BXNIM0415E", "errorMessage": f"The key {key} could not be found"}
        now = int(time.time())
        parts = ({"alg": "RS256", "typ": "JWT"}, {"iat": now, "exp": now + 3600}, "unsigned")
        token = ".".join(base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)
        return 200, {"access_token": token}

    def _route(self, method, path, query, instance, body):
        instances = {**self.other_instances, INSTANCE: self.pricing}
        match method, path.strip("/").split("/"):
            case "POST", ["search", *_]:
                return 200, {"items": [_instance(crn, pricing) for crn, pricing in instances.items()]}
            case "GET", ["catalog", pricing] if pricing != "None":
                plan = {"en": {"display_name": "Open" if pricing == "free" else "Pay-as-you-go"}}
                return 200, {"overview_ui": plan, "metadata": {"pricing": {"type": pricing}}}
            case "GET", ["instances", "usage"]:
                spent = self.quota_spent and instance == INSTANCE
                used = {"usage_consumed_seconds": 600 if spent else 42, "usage_limit_reached": spent}
                return 200, self.usage or {**used, "usage_limit_seconds": 600}
            case "GET", ["backends"]:
                return 200, {"devices": [_listing(name, device) for name, device in self.devices.items()]}
            case "GET", ["backends", name, part] if name in self.devices:
                return 200, _description(name, self.devices[name], part)
            case "POST", ["jobs"]:
                return self._submit(json.loads(body), instance)
            case "GET", ["jobs"]:
                return self._search(query, instance)
            case _, ["jobs", job_id, *part]:
                if self.poll_failures and method == "GET":
                    return _error(self.poll_failures.pop(0), "Try later")
                for job in self.jobs:
                    if (job.id, job.instance) == (job_id, instance):
                        return self._about(job, part)
        return _error(404, "Not found")

    def _submit(self, request, instance):
        if self.refuse_submission is not None:
            return _error(self.refuse_submission, f"Refused for the key {KEY}", solution="Ask your administrator")
        if self.quota_spent and instance == INSTANCE:
            return _error(409, "Usage limit reached")
        if "session_id" in request or request["program_id"] != "executor":
            return _error(400, "Only the executor in job mode is open to this plan")
        program = ParamsModel.model_validate(request["params"]).quantum_program
        (circuit,) = program.circuits.to_python()
        device = self.devices[request["backend"]].read("conf")
        if circuit.num_qubits > device["n_qubits"]:
            return _error(400, "The circuit is wider than the device")
        if foreign := _foreign(circuit, range(circuit.num_qubits), device):
            return _error(400, f"Not native to the device: {foreign}")
        result = {
            "schema_version": "v2.0",
            "data": [{"results": _run(circuit, program.shots, len(self.jobs) << 20, self.misread), "metadata": {}}],
            "metadata": {"chunk_timing": []},
            **{name: request["params"]["quantum_program"][name] for name in ("passthrough_data", "semantic_role")},
        }
        job = Job(
            id=f"job{len(self.jobs) + 1}",
            instance=instance,
            device=request["backend"],
            tags=request.get("tags", []),
            max_execution_time=request.get("cost"),
            shots=program.shots,
            circuit=circuit,
            result=result,
        )
        self.jobs += [job, *(replace(job, id=f"{job.id}-twin{number}") for number in range(self.twins))]
        if self.submission_status is not None:
            return _error(self.submission_status, "Gateway trouble")
        return 200, {"id": job.id, "backend": job.device}

    def _search(self, query, instance):
        found = [job for job in self.jobs if job.instance == instance and set(query.get("tags", [])) <= set(job.tags)]
        if self.search_misses:
            self.search_misses -= 1
            found = []
        if query.get("sort") != ["ASC"]:
            found.reverse()
        page = found[int(query.get("offset", [0])[0]) :][: int(query.get("limit", [200])[0])]
        return 200, {"jobs": [self._summary(job) for job in page], "count": len(found)}

    def _about(self, job, part):
        status = self.status(job)
        if part == ["cancel"]:
            if self.refuse_cancel is not None:
                return _error(self.refuse_cancel, "Cannot cancel")
            if status not in ("Queued", "Running"):
                return _error(409, "The job is over")
            job.state = {"status": "Cancelled"}
            return 204, None
        if part == ["results"]:
            if self.late_results:
                self.late_results -= 1
                return 204, None
            return (self.results or (200, job.result)) if status == "Completed" else (204, None)
        return _error(404, "Not found") if part else (200, self._summary(job))

    def _summary(self, job):
        status = self.status(job)
        state = job.state or {"status": status}
        return {"id": job.id, "backend": job.device, "program": {"id": "executor"}, "tags": job.tags, "state": state}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, reply = self.server.stand_in.answer(self.command, self.path, self.headers, body)
        if status == 0:
            return
        content = b"" if reply is None else json.dumps(reply).encode()
        # The client may have timed out, or been killed.
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Location", self.path)  # Only a 3xx status makes use of it.
            self.end_headers()
            self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def _error(status, message, **more):
    return status, {"errors": [{"code": status, "message": message, **more}]}


def _instance(crn, pricing):
    name = crn.split(":")[-3]
    return {"crn": crn, "name": name, "tags": [], "service_plan_unique_id": str(pricing), "doc": {"extensions": [1]}}


def _listing(name, device):
    status = {"name": "online" if device.online else "offline"}
    return {"name": name, "status": status, "qubits": device.read("conf")["n_qubits"], "queue_length": device.queue}


def _description(name, device, part):
    if part == "status":
        return {"state": device.online, "status": "active", "length_queue": device.queue}
    return device.read("conf" if part == "configuration" else "props") | {"backend_name": name}


def _foreign(circuit, qubits, device, nested=False):
    """The first operation that the device lacks. As at IBM: `if` around gates, but no loop, switch or nesting."""
    for step in circuit.data:
        where = [qubits[circuit.find_bit(qubit).index] for qubit in step.qubits]
        if step.name == "if_else" and "if_else" in device["supported_instructions"] and not nested:
            if found := next(filter(None, (_foreign(b, where, device, True) for b in step.operation.blocks)), None):
                return found
        elif step.name != "barrier" and (
            step.name not in (*device["basis_gates"], "measure", "reset", "delay")
            or (nested and step.name in ("measure", "reset"))
            or (len(where) > 1 and where not in device["coupling_map"])
        ):
            return f"{step.name} on {where}"
    return None


def _run(circuit, shots, seed, misread):
    result = AerSimulator().run(circuit, shots=shots, seed_simulator=seed, memory=True).result()
    outcomes = [int(shot, 16) for shot in result.data(0)["memory"]]
    tensors = {}
    for register in circuit.cregs:
        places = [circuit.find_bit(bit).index for bit in register]
        bits = np.array([[outcome >> place & 1 for place in places] for outcome in outcomes], dtype=bool)
        bits[:misread] ^= True
        tensors[register.name] = CompressedTensorModel.from_numpy(bits).model_dump(mode="json")
    return tensors
