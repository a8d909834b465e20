learn-edit = Write your answer in { $path }: it is checked each time you save.
learn-keys =
    h hint · s solution · e run the example · r run my circuit · x explain it · Enter check
    draw: c circuit · b Bloch · a amplitudes · g histogram
    l lesson · n another exercise · p progress · q quit
learn-goodbye = Your work is kept. `quantum-tutor learn` resumes from here.
learn-nothing-else = This is the only unsolved exercise that is open. Solve it to go on; `h` gives a hint.
learn-cannot-write = { $path } cannot be written ({ $cause }). Choose another folder with `--folder`.
