convert-not-convertible = This statement works on values while the circuit runs, in a way that cannot be converted. Keep to gates with known angles, measurements into declared bits, and conditions on a few of those bits.
convert-too-long = Once converted, with its loops unrolled, this circuit passes the limit of { $limit } characters. Convert a smaller one.
