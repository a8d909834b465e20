qasm-refused = Ligne { $line } : { $text }
qasm-unreadable = Cette instruction est illisible.
