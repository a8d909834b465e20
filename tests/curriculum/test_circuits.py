"""Filling a starter's blanks."""

from hypothesis import given
from hypothesis import strategies as st

from curriculum.circuits import HEADER, whole_answer, whole_circuit

LINES = st.sampled_from(["h q[0];\n", "x my___name;\n", "// a ___ in a comment\n", "\n", "  cx q[0], q[1];\n"])
PARTS = st.lists(LINES, min_size=1, max_size=3).map("".join)


@given(st.lists(st.tuples(PARTS, PARTS), min_size=1, max_size=3), PARTS)
def test_each_part_of_an_answer_takes_the_place_of_its_blank(pairs, end):
    starter = "".join(f"{fixed}___ // Here.\n___ z q;\n" for fixed, _ in pairs) + end
    answer = "___\n".join(fill for _, fill in pairs)
    assert whole_answer(answer, starter, "fr") == f"{HEADER}\n" + "".join(map("".join, pairs)) + end
    assert (
        whole_circuit(starter, "fr") == f"{HEADER}\n" + "".join(f"{fixed}// Here.\nz q;\n" for fixed, _ in pairs) + end
    )


def test_an_answer_is_whole_if_it_has_a_version_line_or_the_starter_has_no_blank():
    assert whole_answer("// Mine.\nOPENQASM 2.0;\n", "qubit q;\n___\n", "en") == "// Mine.\nOPENQASM 2.0;\n"
    assert whole_answer("qubit a;", "qubit q;\n", "en") == f"{HEADER}\nqubit a;\n"


def test_a_comment_is_kept_in_its_own_language():
    written = "// fr: Un\n// en: One\nh q;  // fr : deux // en: two\nx q;  // fr: trois\nz q;  // Both\n"
    assert whole_circuit(written, "en") == f"{HEADER}\n// One\nh q;  // two\nx q;\nz q;  // Both\n"
    assert whole_circuit(written, "fr") == f"{HEADER}\n// Un\nh q;  // deux\nx q;  // trois\nz q;  // Both\n"
