child-exhausted = This computer had no more free memory for the circuit. That says nothing of whether it is right, and nothing is lost. Close other programs and try again, or use fewer qubits.
child-killed = The calculation was stopped from outside, by another program or by the system. That says nothing of your circuit, and nothing is lost. Try again.
child-crashed = The calculation stopped on a fault in Quantum Tutor. The fault is ours, not yours, and nothing is lost. If it happens again, run `quantum-tutor doctor`.
child-unstartable = The program that does the calculations could not start. That says nothing of your circuit, and nothing is lost. Run `quantum-tutor doctor` to find the cause.
child-log = The details, for a bug report, are in { $path }
child-no-log = The details, for a bug report, were written to standard error.
