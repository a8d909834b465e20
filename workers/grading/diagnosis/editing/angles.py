"""Edits of an answer's angles, and what may truly be said when one of them mends it."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import cast

from workers.grading.diagnosis.layout import Edit, Layout, grouped, position, signature, with_angle
from workers.program.program import Gate, reads

_AMPLITUDE = "mistake-angle-amplitude"
_DEGREES = "mistake-angle-degrees"
_OTHER = "mistake-angle-other"
_SHARE_AMPLITUDES = ("rx", "ry", "crx", "cry", "u", "U", "u3")
_PHASES = {"z": math.pi, "s": math.pi / 2, "sdg": -math.pi / 2, "t": math.pi / 4, "tdg": -math.pi / 4}
_DECIMAL = re.compile(r"\d\.|\.\d")
_INVERSE_FUNCTION = re.compile(r"\ba(?:rc)?(?:sin|cos|tan)")
_ROUNDING = 0.02  # In radians.
_LARGEST_SOLVED_GROUP = 4

_SLIPS: tuple[tuple[str, Callable[[float], float]], ...] = (
    (_DEGREES, lambda angle: math.radians(angle) if abs(angle) > 2 * math.pi else angle),
    ("mistake-angle-sign", lambda angle: -angle),
    ("mistake-angle-half", lambda angle: 2 * angle),
    ("mistake-angle-double", lambda angle: angle / 2),
    (_AMPLITUDE, lambda angle: 2 * math.asin(math.sqrt(abs(math.sin(angle / 2))))),
    (_AMPLITUDE, lambda angle: 2 * math.acos(math.sqrt(abs(math.cos(angle / 2))))),
)


class Angles:
    """Works on opened gates, since the angles of a call are already bound in its body."""

    def __init__(self, layout: Layout, exact: bool) -> None:
        """Unless the task is `exact`, a whole range of angles passes, and some formula falls in it by chance."""
        self._gates = {place: gate for place, gate in layout.gates.items() if gate.params and gate.body is None}
        self._exact = exact
        pieces = [piece for block in layout.pieces for piece in block if layout.is_call(piece.op)]
        calls = {place: cast(Gate, piece.op) for piece in pieces for place in piece.places}
        groups = [
            Edit("angle", _OTHER, call.site, sorted(at for piece in alike for at in piece.places if at in self._gates))
            for alike in grouped(pieces, lambda piece: position(piece.op))
            if (call := cast(Gate, alike[0].op)).params
        ]
        keys: tuple[Callable[[Gate], object], ...] = (
            position,
            signature,
            lambda gate: (gate.name, gate.params),
            lambda gate: gate.name,
            lambda gate: None,
        )
        found = [[place] for place in self._gates if place not in calls]
        for key in keys:
            found += [[place for place, _ in each] for each in grouped(self._gates.items(), lambda pair: key(pair[1]))]  # noqa: B023
        for places in found:
            sites, first_call = [self._gates[place].site for place in places], calls.get(places[0])
            if first_call and any(gate.site in sites and place not in places for place, gate in self._gates.items()):
                # A line of a definition cannot change for some calls only: what they pass to it must.
                if not all(calls[place].params for place in places if place in calls):
                    continue
                sites, first_call = [calls.get(place, self._gates[place]).site for place in places], None
            groups.append(Edit("angle", _OTHER, sites[0], places, call=first_call, also=sites[1:]))
        # Gates whose angles may be wrong together, each as an edit that still lacks its new gates.
        self._groups = list({tuple(each.removed): each for each in reversed(groups) if each.removed}.values())[::-1]

    def slips(self) -> Iterator[Edit]:
        for group in self._groups:
            gates = [self._gates[place] for place in group.removed]
            for index in range(min(len(gate.params) for gate in gates)):
                angles = [cast(float, gate.params[index]) for gate in gates]
                shares = self._exact and not index and all(gate.name in _SHARE_AMPLITUDES for gate in gates)
                for key, slip in _SLIPS:
                    if (shares or key != _AMPLITUDE) and (new := [*map(slip, angles)]) != angles:
                        turned = [with_angle(gate, index, angle) for gate, angle in zip(gates, new, strict=True)]
                        yield _with_gates(group, turned)._replace(key=key)

    def unknown(self) -> Iterator[Edit]:
        """Gates that share one angle, which is still to be found."""
        for group in self._groups:
            gates = [self._gates[place] for place in group.removed]
            if len(gates) <= _LARGEST_SOLVED_GROUP and len({gate.params for gate in gates}) == 1:
                for index in range(len(gates[0].params)):
                    yield _with_gates(group, gates)._replace(unknown=index)

    def as_found(self, edit: Edit) -> Edit:
        """A solved angle next to the one written shows a number that was rounded."""
        written = self._gates[edit.removed[0]]
        old, new = (cast(float, gate.params[edit.unknown]) for gate in (written, edit.gates[0][1]))
        gap = math.remainder(old - new, 2 * math.pi)
        rounded = self._exact and abs(gap) < _ROUNDING and _DECIMAL.search(written.site.text) is not None
        return edit._replace(key="mistake-angle-rounded") if rounded else edit


def slip_between(written: Gate, wanted: Gate) -> str | None:
    """The key of a message, if the two gates differ by an angle alone."""
    if {*written.operands} != {*wanted.operands}:
        return None
    if {written.name, wanted.name} in ({"s", "sdg"}, {"t", "tdg"}):
        return "mistake-angle-sign"
    if len(written.params) > 1 and written.name == wanted.name:
        return _OTHER
    old, new = _turn(written), _turn(wanted)
    if not old or not new or old[0] != new[0]:
        return None
    if not written.params:
        return "mistake-angle-sign" if math.isclose(old[1], -new[1]) else None
    if abs(old[1] - new[1]) < _ROUNDING and _DECIMAL.search(written.site.text) is not None:
        return "mistake-angle-rounded"
    return next((key for key, slip in _SLIPS if key != _AMPLITUDE and math.isclose(slip(old[1]), new[1])), _OTHER)


def _turn(gate: Gate) -> tuple[str, float] | None:
    """A rotation's name less its controls, and its angle."""
    name = gate.name.lstrip("c")
    if gate.body is not None or gate.powers or reads(gate):
        return None
    if name in _PHASES:
        return "p", _PHASES[name]
    return (name, cast(float, gate.params[0])) if len(gate.params) == 1 else None


def agreed(mends: Sequence[Edit]) -> Edit:
    """The first mend. Where its angle can be read as two different slips, neither is claimed."""
    first = mends[0]
    keys = {edit.key for edit in mends if edit.removed == first.removed}
    if _DEGREES in keys:
        return first._replace(key=_DEGREES)
    if keys == {_AMPLITUDE} and first.site and not _INVERSE_FUNCTION.search(first.site.text):
        return first._replace(key="mistake-angle-maybe-amplitude")
    return first if len(keys) == 1 else first._replace(key=_OTHER)


def _with_gates(group: Edit, gates: Sequence[Gate]) -> Edit:
    return group._replace(inserted=list(zip(group.removed, gates, strict=True)), size=(len(gates),))
