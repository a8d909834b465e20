## Finding one's way

study-unknown-course = There is no course “{ $name }”. Choose among: { $names }.
study-broken-course =
    This course cannot be read. Its author can see every fault with `quantum-tutor course check`.
    { $cause }
study-unknown-module = This course has no module { $id }. Its modules are { $ids }.
study-unknown-lesson = Module { $module } has no lesson { $id }. Its lessons are { $ids }.
study-unknown-exercise = There is no exercise “{ $id }”. Each lesson gives the id of its own, such as `{ $example }`.
study-module-locked = Module { $id } is still locked: solve { $count ->
        [one] one more exercise
       *[other] { $count } more exercises
    } of module { $before } to open it.
study-next-lesson = Next: module { $module }, lesson { $lesson }, “{ $title }”.
study-course-finished = You have solved every exercise of this course. Your progress lists the other courses, and any circuit is yours to try.
study-module-finished = You have solved every exercise of “{ $title }”.
study-no-exercise = The course `{ $course }` has no exercise. Read its lessons, and answer their questions.
study-questions-next = This lesson has no exercise: answer its questions to finish it.
study-explore = Change one line of the example, predict the result, then run it to see.

## Help

study-plain-hint = Read the lesson again, and run its example with one change at a time.
study-no-hints = This exercise comes with no hint. Try an answer: its diagnosis will say where to look.
study-last-hint = That was the last hint. Once you have tried an answer, the solution is open.
study-no-solution = This exercise comes with no solution. Try an answer: its diagnosis will say where to look.
study-no-explanation = Run this circuit and follow its state gate by gate to see why it works.
study-solution-try = The solution opens once you have tried. Submit a circuit that runs, even an unfinished one.
study-solution-hints = The solution opens once you have read every hint. { $count ->
        [one] One is left: ask for it.
       *[other] { $count } are left: ask for the next.
    }
study-solution-both = The solution opens once you have tried an answer and read every hint ({ $count } left). Start with a try, even an unfinished one.

## A pass

study-passed = Well done, that is right!
study-passed-again = Right again; you had solved this one already.
study-passed-why = Your circuit's exact result meets every condition of the exercise.
study-module-opened = Module { $id }, “{ $title }”, is now open.
study-badge-earned = New badge: { $title }!
study-badge-superposition = First superposition
study-badge-entanglement = First entangled pair
study-badge-unaided = A whole module with no hint
study-badge-hardware = A run on a real quantum computer
study-badge-course = Course finished: { $title }
