run-power-too-large = Line { $line }: this power is past the limit of { $limit }, where rounding would falsify the result. Use a smaller one.
run-endless-loop = The loop on line { $line } does not end within the limit of { $limit } steps. Check that each turn can change the bit that it tests.
