compare-sides =
    Expected: { $expected }
    Obtained: { $obtained }
compare-hidden-case = Here is a hidden case that fails. If your own definition differs, paste this in its place to try it:
compare-trace = Your circuit in this case, from { $state }:
compare-trace-step = - line { $line }, `{ $gate }`: { $state }
compare-trace-more = `explain_result` follows it to the end.
compare-initial-state = To watch it happen, start from { $state }: give that as `initial_state` to `explain_result` or `visualize`, and add no test gate to your answer.
compare-separator = { "; " }
compare-stray-error = Here is a hidden case that fails. An error `{ $error }` strikes { $qubit }, which is in use although it is not passed to `{ $box }`. To try it, add `{ $error } { $qubit };` after that call and paste this in place of your definitions:
compare-outcome = `{ $bits }` at { $chance }
compare-required = `{ $bits }` between { $least } and { $most }
compare-possible = `{ $bits }` at least sometimes
compare-always = { $count ->
        [one] always { $bits }
       *[other] always one of { $bits }
    }
compare-at-least = { $count ->
        [one] { $bits }
       *[other] one of { $bits }
    } at { $least } or more
compare-never = never { $bits }
compare-on-qubits = { $state } on { $qubits }
compare-mixture = a state that changes from one shot to the next, and matches at { $fidelity } on average
compare-no-own-state = a state that depends on other qubits or on a measurement, and so is not always the one expected (a match of { $fidelity } on average)
compare-close = { $state }, very close but not exact: if you rounded an angle, write it as an exact expression instead
compare-first-term = (first difference: |{ $bits }⟩ has { $obtained } where { $expected } is expected)
compare-first-term-turned = (first difference, once the global phases are matched: |{ $bits }⟩ has { $obtained } where { $expected } is expected)
compare-reversible = a reversible operation, right for every input
compare-irreversible = an operation that a measurement or a reset makes irreversible
compare-phase-by-input = (this phase is not the same for every input, so it is not global: a superposition of inputs shows it)
compare-phase-aside = (global phase aside)
