qasm-refused = Line { $line }: { $text }
qasm-unreadable = This statement cannot be read.
