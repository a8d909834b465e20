"""Every kind of error and warning, on its line and in both languages."""

import re
from pathlib import Path

import pytest

import workers.qasm
from curriculum.catalogue import LANGUAGES, MESSAGES, speaking
from tests.workers.qasm.circuits import HEADER, HEADER_2, TWO, refusal_of
from tests.workers.qasm.test_limits import PAST
from workers.qasm.loading import load

# Each stands on line 5, between valid statements: the code, the slip, and the suggestion if one is expected.
SLIPS = [
    ("missing_semicolon", "h q[0]", ";"),
    ("missing_semicolon", "h q[0] // done;\n\n", ";"),
    ("missing_semicolon", "h q[0],", ";"),
    ("missing_semicolon", "h q[0] x q[1];", ";"),
    ("missing_semicolon", "barrier", ";"),
    ("missing_semicolon", "int a = 1; int b = a", ";"),
    ("missing_semicolon", "gate g a { h a }", ";"),
    ("missing_comma", "cx q[0] q[1];", "cx q[0], q[1];"),
    ("missing_comma", "cx q[0] -> q[1];", "cx q[0], q[1];"),
    ("two_gates", "h x q[0];", "h q[0]; x q[0];"),
    ("angle_in_parentheses", "rx(pi/2), q[0];", "rx(pi/2) q[0];"),
    ("assigned_qubit", "q[0] = |1>;"),
    ("missing_operator", "rx(2pi) q;", "2*pi"),
    ("missing_value", "rx(pi/) q;"),
    ("missing_body", "if (c == 1); x q;"),
    ("colon_for_braces", "if (c == 1): x q;"),
    ("unclosed", "rx(pi/2 q[0];", ")"),
    ("unclosed", "h q[0;", "]"),
    ("unclosed", "gate g a { h a;", "}"),
    ("unopened", "h q; }"),
    ("unclosed_comment", "/* note"),
    ("unclosed_quote", 'c = "01;'),
    ("unexpected", "h q[0] & q[1];"),
    ("unknown_word", "c = mesure q;", "measure"),
    ("unknown_word", "qbit[2] r;", "qubit"),
    ("sentence", "Apply the Hadamard gate"),
    ("sentence", "Pre\u0301pare la paire"),
    ("comment_form", "h q; # note"),
    ("comment_form", "-- note"),
    ("backslash", r"h q;\nx q;"),
    ("html_entity", "measure q -&gt; c;"),
    ("stray_character", "h q; ⊗"),
    ("encoding", "qubit \ufffdtat;"),
    ("degrees", "rx(90°) q;"),
    ("python", "qc.h(0)"),
    ("other_spelling", "rx(np.pi) q;", "pi"),
    ("other_spelling", "if (c[0] and c[1]) x q;", "&&"),
    ("other_spelling", "int i; i++;", "i += 1"),
    ("decimal_comma", "rx(0,5*pi) q;", "0.5"),
    ("decimal_comma", "u2(1,05) q;", "1.05"),
    ("decimal_comma", "float a = 1,5;", "1.5"),
    ("header_not_first", "OPENQASM 3.0;"),
    ("include_form", "#include <stdgates.inc>", 'include "stdgates.inc";'),
    ("unknown_include", 'include "mine.inc";', 'include "stdgates.inc";'),
    ("declaration_form", "qubit r[3];", "qubit[3] r;"),
    ("declaration_form", "qreg[3] r;", "qreg r[3];"),
    ("one_declaration", "qubit a, b;"),
    ("const_form", "const n = 3;"),
    ("type_form", "complex[int] a;"),
    ("bitstring_form", 'c = "12";'),
    ("square_brackets", "h q(0);", "q[0]"),
    ("qubit_by_number", "h 1;", "q[1]"),
    ("gate_call_form", "h(q[0]);", "h q[0];"),
    ("gate_call_form", "rx(pi, 1);", "rx(pi) q[1];"),
    ("angle_in_parentheses", "rx pi q[0];", "rx(pi/2) q[0];"),
    ("modifier_form", "ctrl x q[0], q[1];"),
    ("gphase_form", "gphase(1, 2);"),
    ("measure_form", "measure q[0], c[0];"),
    ("measure_form", "c = measure(q);"),
    ("measure_form", "q = measure c;"),
    ("reset_form", "reset q[0], q[1];"),
    ("delay_form", "delay(10) q;"),
    ("gate_form", "gate g q[0] { h q[0]; }"),
    ("def_form", "def f(a) { h a; }"),
    ("for_form", "for i in range(2) { h q[i]; }"),
    ("for_form", "for (int i = 0; i < 2; i++) { h q[i]; }"),
    ("switch_form", "switch (c) { case 0: x q; }"),
    ("sizeof_form", "int n = sizeof(q);"),
    ("condition_form", "if c == 1 { x q; }"),
    ("assignment_in_condition", "if (c = 1) x q;", "=="),
    ("measure_in_condition", "if (measure q[0]) x q[1];"),
    ("else_without_if", "if (c[0]) x q; h q; else x q;"),
    ("unsupported", "extern f(int) -> int;"),
    ("unsupported", "defcal x $0 { play(a, b); }"),
    ("unsupported", "#pragma braket noise bit_flip(0.1) q[0]"),
    ("unitary_form", "#pragma braket unitary([[1, 1], [0, 1]]) q[0]"),
    ("device_duration", "rx(1dt / 1ns) q;"),
    ("needs_known_value", "c = measure q; h q[0:c[0]];"),
    ("unknown_gate", "cxx q[0], q[1];", "cx"),
    ("unknown_gate", "toffoli q[0], q[1];", "ccx"),
    ("unknown_gate", "gate never a { hh a; }", "h"),
    ("unknown_gate", "if (false) { hh q; }", "h"),
    ("unknown_gate", "end; hh q;", "h"),
    ("unknown_name", "h q0;", "q[0]"),
    ("unknown_name", "h Q[0];", "q"),
    ("unknown_name", "def never(qubit a) { for int i in [1:0] rx(theta) a; }"),
    ("unknown_function", "rx(sqr(2)) q;", "sqrt"),
    ("declared_later", "g q[0]; gate g a { h a; }"),
    ("declared_later", "rzz(1) q[0], q[1]; gate rzz(a) b, d { }"),
    ("declared_later", "h r; qubit[2] r;"),
    ("out_of_scope", "for int i in [0:1] { } h q[i];"),
    ("outside_gate", "gate g a { h q[0]; }"),
    ("outside_subroutine", "def f() { h q; }"),
    ("name_taken", "bit q;"),
    ("name_of_gate", "gate h a { x a; }", "my_h"),
    ("reserved_name", "qubit[2] input;"),
    ("join_form", "int a; int b; a = a ++ b;"),
    ("reserved_name", "float pi = 3.14;"),
    ("recursive_gate", "gate g a { g a; }"),
    ("not_a_gate", "q h;"),
    ("gate_as_value", "cx q[0], h;"),
    ("not_a_qubit", "h c[0];"),
    ("qubit_as_value", "if (q[0] == 1) x q[1];"),
    ("assigned_qubit", "q[0] = 1;"),
    ("assigned_constant", "const int n = 1; n = 2;"),
    ("top_level_only", "if (true) { qubit r; }"),
    ("not_in_gate", "gate g a { reset a; }"),
    ("gate_not_unitary", "gate g(n) a { for int i in [0:n] x a; } c = measure q; g(c[0]) q[0];"),
    ("too_few_operands", "cx q[0];"),
    ("too_many_operands", "switch (1) { case 1 { } default { h q[0], q[1]; } }"),
    ("controlled_operand_count", "ctrl @ x q[0];"),
    ("parameter_count", "rx q[0];"),
    ("control_count", "ctrl(0) @ x q[0];"),
    ("qubit_twice", "cx q[0], q;"),
    ("qubit_twice", "gate never a { cx a, a; }"),
    ("qubit_twice", "def f(qubit a, qubit b) { } f(q[0], q[0]);"),
    ("register_sizes_differ", "qubit[3] r; cx q, r;"),
    ("measure_sizes_differ", "c[0] = measure q;"),
    ("index_out_of_range", "h q[2];"),
    ("index_out_of_range", "h q[-3];"),
    ("index_out_of_range", "if (c[0]) h q[2];"),
    ("range_out_of_range", "h q[0:2];"),
    ("empty_selection", "h q[1:0];"),
    ("zero_step", "for int i in [0:0:1] h q;"),
    ("too_many_indices", "h q[0, 1];", "q[{0, 1}]"),
    ("not_indexable", "qubit r; h r[0];"),
    ("size_not_positive", "qubit[0] r;"),
    ("bit_sizes_differ", 'c = "101";'),
    ("bit_sizes_differ", 'if (c == "1") x q;'),
    ("array_shape", "array[int, 2] a = {1};"),
    ("array_as_value", "array[int, 2] a; rx(a) q;"),
    ("list_as_value", "bit[2] d = {0, 1};"),
    ("alias_form", "let n = 3;"),
    ("alias_repeats", "let r = q ++ q[0];"),
    ("integer_division", "rx(1/2*pi) q;", "1.0/2"),
    ("integer_division", "float a = 2/3*pi;\nrx(a) q;", "2.0/3"),
    ("integer_division", "for int i in [0:1] pow(i/2) @ x q;", "float(i)/2"),
    ("integer_division", "rx(2*arccos(sqrt(1/3))) q;", "1.0/3"),
    ("caret", "rx(pi^2) q;", "**"),
    ("caret", "for int k in [0:1] rx(pi/(2^k)) q;", "2**k"),
    ("caret", "rx(pi/(2^2)) q;", "2**2"),
    ("division_by_zero", "rx(pi/0) q;"),
    ("not_finite", "rx(1e999) q;"),
    ("not_finite", "rx(arccos(2)) q;"),
    ("number_too_large", "int n = 9**9**9;"),
    ("not_whole", "h q[0.5];"),
    ("negative_shift", "int n = 1 << -1;"),
    ("does_not_fit", "c = 10;"),
    ("wrong_type", "rx(1im) q;"),
    ("wrong_operands", "int n = 1.5 & 1;"),
    ("argument_count", "def f(int a) { } f();"),
    ("argument_size", "def f(qubit a) { } f(q);"),
    ("modified_subroutine", "def f(qubit a) { } inv @ f q[0];"),
    ("no_value", "def f() { } int n = f();"),
    ("missing_return", "def f() -> bit { }"),
    ("unexpected_return_value", "def f() { return 1; }"),
    ("return_outside", "return;"),
    ("jump_outside", "def f() { break; }"),
    ("case_twice", "switch (1) { case 1 { } case 1 { } }"),
]
WHOLE_TEXTS = [
    ("line_prefix", "".join(f"{n} {line}\n" for n, line in enumerate(TWO.splitlines(), 1)), 1),
    ("line_prefix", "".join(f"> {line}\n" for line in TWO.splitlines()), 1),
    ("header_form", "IBMQASM 2.0;\nqreg q[1];", 1),
    ("empty", "", 1),
    ("empty", "\n// nothing\n", 1),
    ("encoding", TWO.encode("utf-16").decode(errors="replace"), 1),
    ("encoding", TWO.encode("utf-8-sig").decode("cp1252"), 1),
    ("not_plain_text", "{\\rtf1\\ansi OPENQASM 3.0;}", 1),
    ("not_qasm", "bell.qasm", 1),
    ("quirk", '{"cols":[["H"]]}', 1),
    ("python", "# Bell\nimport cirq\n", 2),
    ("several_blocks", f"```\n{HEADER}```\nou\n```\n{HEADER}```", 6),
    ("text_before_header", "Mon circuit\n" + TWO, 1),
    ("header_form", "OPENQASM 3,0;", 1),
    ("unknown_version", "// new\nOPENQASM 4.0;", 2),
    ("missing_semicolon", 'OPENQASM 3.0\ninclude "stdgates.inc";', 1),
    ("missing_semicolon", 'OPENQASM 3.0;\ninclude "stdgates.inc"\nqubit q;', 2),
    ("unfinished", TWO + "int n = 1 +", 5),
    ("opaque", HEADER_2 + "opaque magic a;\nqreg q[1];\nmagic q;", 5),
]
WARNINGS = [
    ("missing_header", 'include "stdgates.inc";\nqubit q;', 1, "OPENQASM 3.0;"),
    ("missing_header", 'include "qelib1.inc";\nqreg q[1];\nrx(1/2) q;', 1, "OPENQASM 2.0;"),
    ("missing_include", "OPENQASM 3.0;\nqubit q;\nh q;\nx q;", 3, 'include "stdgates.inc";'),
    ("other_include", 'OPENQASM 3.0;\ninclude "qelib1.inc";\nqubit q;\nsx q;', 2, 'include "stdgates.inc";'),
    ("letter_case", "OpenQASM 3;\nqubit q;", 1, "OPENQASM 3.0;"),
    ("letter_case", TWO + "CNOT q[0], q[1];", 5, "cx"),
    ("letter_case", TWO + "c = Measure q;", 5, "measure"),
    ("letter_case", TWO + "rx(PI) q;", 5, "pi"),
    ("letter_case", TWO + "gate bell a { } Bell q;", 5, "bell"),
    ("other_name", TWO + "cnot q[0], q[1];", 5, "cx"),
    ("non_standard_gate", TWO + "iswap q[0], q[1];", 5, None),
    ("version_3_syntax", HEADER_2 + "qubit q;", 3, "OPENQASM 3.0;"),
    ("prose_ignored", f"```\n{TWO}```\nMerci", 7, None),
    ("result_pragma", TWO + "#pragma braket result state_vector", 5, None),
    ("no_qubits", HEADER, 2, "qubit[1] q;"),
    ("physical_and_declared", TWO + "h $0;", 5, None),
    ("measure_not_stored", TWO + "measure q;", 5, "c = measure q;"),
    ("phase_of_u", TWO + "ctrl @ U(1, 0, 0) q[0], q[1];", 5, None),
    ("phase_of_u", TWO + "gate g a { U(1, 0, 0) a; }\ninv @ g q;\nctrl @ g q[0], q[1];", 7, None),
    ("phase_of_u3", TWO + "ctrl @ u3(1, 2, 0) q[0], q[1];", 5, None),
    ("unsigned_comparison", TWO + "uint n = 1; if (n > -1) x q;", 5, None),
    ("empty_loop", TWO + "for int i in [1:0] h q;", 5, None),
    ("size_not_constant", TWO + "int n = 2; qubit[n] r;", 5, None),
    ("never_equal", TWO + "if (c == 10) x q;", 5, None),
    ("caret", TWO + "for int i in [0:2^3] x q;", 5, "2**3"),
    ("identity", TWO + "i q[0];", 5, "id"),
    ("identity", TWO + "I q[0];", 5, "id"),
    ("like_degrees", TWO + "ry(90) q[0];", 5, "pi/2"),
    ("one_line", TWO.replace("\n", " ") + "// Bell h q[0]; cx q[0], q[1];", 1, None),
    ("outside_block", TWO + "if (c[0])\n  x q[0];\n  x q[1];", 7, None),
    ("outside_block", TWO + "for int i in [0:1]\n\th q[i];\n\tx q[0];", 7, None),
    ("comparison_grouping", TWO + "if (0 < c < 2) x q;", 5, "0 < c && c < 2"),
    ("comparison_grouping", TWO + "if (c == 1 || 2) x q;", 5, "c == 1 || c == 2"),
    ("comparison_grouping", TWO + "if (c[1] && c & 1 == 0) x q;", 5, "(c & 1) == 0"),
    ("no_effect", TWO + "c[0] == 1;", 5, None),
    ("subroutine_as_gate", TWO + "def f(qubit a) { } f q[0];", 5, "f(q[0]);"),
]


def in_each_language(notice_of):
    notices = []
    for language in LANGUAGES:
        with speaking(language):
            notices.append(notice_of())
    assert notices[0].message != notices[1].message
    return notices


def first_error(source):
    refusal = refusal_of(source)
    error = refusal.errors[0]
    assert refusal.code == "invalid_circuit"
    assert f" {error.line}" in refusal.message and error.message in refusal.message
    return error


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip[1])
def test_a_slip_is_named_on_its_line(slip):
    code, text, suggestion = (*slip, None)[:3]
    for error in in_each_language(lambda: first_error(f"{TWO}{text}\nx q[0];\n")):
        assert (error.code, error.line, error.suggestion) == (code, 5, suggestion)
        assert error.source_line == text.split("\n")[0]


@pytest.mark.parametrize(("code", "source", "line"), WHOLE_TEXTS, ids=[row[0] for row in WHOLE_TEXTS])
def test_a_fault_of_the_whole_text(code, source, line):
    assert {(error.code, error.line) for error in in_each_language(lambda: first_error(source))} == {(code, line)}


@pytest.mark.parametrize(("code", "source", "line", "suggestion"), WARNINGS, ids=[row[0] for row in WARNINGS])
def test_a_warning(code, source, line, suggestion):
    assert len(load(source).warnings) == 1
    for warning in in_each_language(lambda: load(source).warnings[0]):
        assert (warning.code, warning.line, warning.suggestion) == (code, line, suggestion)


@pytest.mark.parametrize(
    "text",
    [
        "if (c[0])\n  x q[0];\nx q[1];",
        "if (c[0])\n  if (c[1])\n    x q[0];\n  else\n    h q[0];\nx q[1];",
        "if ((0 < c) < 1 || (c & 1) == 0 || c[0] & c[1] == 1) x q;",
        "gate times(n) a { rx(n) a; } times(90) q;",
    ],
)
def test_what_is_meant_gets_no_warning(text):
    assert load(TWO + text).warnings == ()


@pytest.mark.parametrize("code", PAST)
def test_a_limit_is_named_in_each_language(code):
    assert {error.code for error in in_each_language(lambda: refusal_of(PAST[code][0]).errors[0])} == {code}


def test_errors_come_in_order_without_their_echoes():
    refusal = refusal_of(TWO + "h q[2];\nk q;\nk q;\nrx q[0];\nh q[0]\nx q[9];")
    assert [error.line for error in refusal.errors] == [5, 6, 8, 9]
    assert [error.line for error in refusal_of(TWO + "qubit[n] r;\nh r;").errors] == [5]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_has_just_the_messages_in_use_and_each_is_tested(language):
    sources = "".join(path.read_text("utf-8") for path in Path(workers.qasm.__file__).parent.rglob("*.py"))
    written = set(re.findall(r"^qasm-([\w-]+) =", (MESSAGES / language / "qasm.ftl").read_text("utf-8"), re.MULTILINE))
    assert written == set(re.findall(r"[\"']qasm-([\w-]+)[\"']", sources))
    tested = {code.replace("_", "-") for code in [*PAST, *(row[0] for row in SLIPS + WHOLE_TEXTS + WARNINGS)]}
    elsewhere = {"refused", "refused-blank", "more-errors", "did-you-mean", "negative-exponent", "too-much-calculation"}
    assert written - tested == elsewhere
