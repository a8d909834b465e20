learn-read-on = Press Enter to read on. (Your answer to { $id } will go in { $path }.)
learn-edit = Open { $path } in an editor, in another window, and write your answer: it is checked each time you save.
learn-next = Press Enter for the next lesson, “{ $title }” ({ $id }, in { $path }), or stay and explore.
learn-running = Running { $path }. Edit and save it to try something else.
learn-keys = e run the example · h hint · t task · x explain · c draw · ? all keys · q quit
learn-help =
    Read:    l lesson · t task · h hint · s solution · p progress
    Run:     e the example, in a file that you may edit · r again · m with a real machine's noise
    Look:    x step by step · c circuit · b Bloch spheres · a amplitudes · g histogram
    Answer:  i the lesson's questions · d practice · v review what is due
    Go on:   Enter next page, or check again · n another exercise · q quit

    The keys that run and look use the file that you saved or ran last.
    To go back to an exercise, quit and name it: `quantum-tutor learn 1-1-a`.
    For other numbers of shots: `quantum-tutor run FILE --shots 10`.
learn-goodbye = Your work is kept. The same command resumes from here.
learn-finished = You have solved every exercise of this course. Take another with `quantum-tutor learn --course ID`, or go back to an exercise with `quantum-tutor learn EXERCISE`.
learn-nothing-else = No other unsolved exercise is open. Solve this one to go on; `h` gives a hint.
learn-cannot-write = { $path } cannot be written ({ $cause }). Choose another folder with `--folder`.
learn-no-example = This lesson has no example. Press r to run your own circuit.
