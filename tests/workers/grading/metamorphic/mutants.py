"""Small random changes to a loaded answer. Most make it wrong, and some do not."""

from dataclasses import replace

from workers.program.program import Gate, If, Measure, Reset

_SINGLE = ["x", "y", "z", "h", "s", "t"]


def mutants(program, chance):
    """One of each kind that applies, with its kind."""
    ops, site = list(program.ops), program.start
    gates = [at for at, op in enumerate(ops) if isinstance(op, Gate)]

    def qubit():
        return chance.randrange(program.num_qubits)

    def inserted(op, at=None):
        at = chance.randint(0, len(ops)) if at is None else at
        return [*ops[:at], op, *ops[at:]]

    def changed(places, change):
        at = chance.choice(places) if places else None
        return None if at is None else [*ops[:at], *change(ops[at]), *ops[at + 1 :]]

    def exchanged(at):
        return [*ops[:at], ops[at + 1], ops[at], *ops[at + 2 :]]

    built_in = [at for at in gates if ops[at].body is None]
    kinds = {
        "left out": changed(range(len(ops)), lambda op: []),
        "added": inserted(Gate(chance.choice(_SINGLE), (qubit(),), (), site)),
        "slightly turned": inserted(Gate(chance.choice(["rx", "ry", "rz"]), (qubit(),), (0.1,), site)),
        "reset first": inserted(Reset(qubit(), site), 0),
        "reset": inserted(Reset(qubit(), site)),
        "measured": inserted(Measure(qubit(), None, site)),
        "raised": changed(gates, lambda op: [replace(op, powers=(*op.powers, chance.choice([-1.0, 3.0, 5.0])))]),
        "reversed": changed(
            [at for at in built_in if len(ops[at].qubits) > 1], lambda op: [replace(op, qubits=op.qubits[::-1])]
        ),
        "other arm": changed(
            [at for at, op in enumerate(ops) if isinstance(op, If)],
            lambda op: [replace(op, body=op.otherwise, otherwise=op.body)],
        ),
        "exchanged": exchanged(chance.randrange(len(ops) - 1)) if len(ops) > 1 else None,
    }
    return [(kind, replace(program, ops=tuple(mutant))) for kind, mutant in kinds.items() if mutant is not None]
