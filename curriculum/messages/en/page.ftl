page-loading = Loading…
page-skip = Skip to content
page-menu = Menu
page-theme = Light or dark theme
page-away = The server is not answering. Your draft is kept, and the page will carry on once it is back.
page-away-retry = The server did not answer. Try again once it is back.
page-not-found = There is nothing at this address
page-broken = This page could not be shown. Reload it: your draft is kept.
page-uninvited-title = The key is missing
page-uninvited = Run `quantum-tutor web` in a terminal, then open the whole address that it prints.
page-close = Close
page-cancel = Cancel
page-continue = Continue

page-home = Courses
page-courses = All courses
page-welcome = Read a short lesson, drop gates on a circuit, and watch the state change under your hand.
page-welcome-back = This is where you left off.
page-begin = Begin
page-course-done = Course complete!
page-course-done-lead = Practise to keep it fresh, or choose another course.
page-progress = Progress
page-lessons-done = { $done } of { $total } lessons
page-module = Module { $id }
page-test = Take the test
page-test-to-open = Open it with a test
page-done = (done)
page-locked = (locked)
page-locked-title = This module is still locked
page-locked-lead = It opens once you have solved two thirds of the exercises of the module before, or passed its own test.
page-review = Review
page-review-now = Review now
page-due = { $count ->
    [0] Nothing to review for now.
    [one] One skill is due.
   *[other] { $count } skills are due.
  }
page-next-review = Next review: { $time }.
page-practice = Practise
page-skills = Skills
page-skills-ahead = { $count ->
    [0] You have met them all.
    [one] One is still to come.
   *[other] { $count } are still to come.
  }
page-level = { $level ->
    [mastered] Mastered
   *[learning] Learning
  }
page-badges = Badges
page-no-badges = The first comes with your first superposition.

page-lesson = Lesson { $id }
page-lessons = Lessons
page-example = Example
page-change-example = Code and gates
page-predict = Predict first
page-unveil = The example opens after your prediction. Show it now
page-explore = Explore
page-exercise = Exercise
page-your-turn = Your turn
page-solved = Solved
page-check = Check
page-hint = Hint
page-solution = Solution
page-load-solution = Put it on the workbench
page-passed = That's right!
page-failed = Not yet
page-verdict-old = The circuit has changed since.
page-details = Details
page-expected = Expected
page-obtained = Obtained
page-load-case = Load the failing case
page-load-input = Try it from { $state }
page-next-exercise = Next exercise
page-next-lesson = Next lesson
page-part = Part of the lesson
page-part-name = { $part ->
    [example] Example
    [exercise] Exercise
   *[lesson] Lesson
  }

page-question = Question
page-test-place = Question { $number } of { $size }
page-your-answer = Your answer
page-answer = Answer
page-dont-know = I don't know
page-pick-one = Choose one answer.
page-pick-several = Tick every right answer.
page-pick-line = Choose the faulty line.
page-type = Type { $symbol }
page-series-title = { $mode ->
    [review] Review
    [test] Test of module { $module }
   *[practice] Practice
  }
page-series-lead = { $mode ->
    [review] What you have learnt comes back just before you would forget it.
    [test] No hints. With 80% right, this module and the next one open.
   *[practice] Fresh questions, where you need them most. Stop when you like.
  }

page-sandbox = Sandbox
page-shared = Shared circuit
page-share = Share
page-save = Save
page-open = Open
page-link = This link holds your circuit:
page-link-copied = Link copied. It holds your circuit:
page-file-too-large = This file is over { $limit } KiB. Choose a file that holds a circuit.

page-attempts = Attempts
page-filter = Filter
page-attempts-filter = { $passed ->
    [true] Passed
    [false] Missed
   *[all] All
  }
page-no-attempts = No attempts here. Every answer that you give is kept on this page.
page-older = Older
page-to-exercise = Go to the exercise
page-to-sandbox = Open in the sandbox

page-search = Search
page-search-example = entanglement, phase, Grover…
page-matches = { $count ->
    [0] No lesson speaks of it. Try another word.
    [one] One lesson
   *[other] { $count } lessons
  }
page-reference = Reference
page-reference-name = { $name ->
    [gates] Gates
    [glossary] Glossary
    [openqasm] OpenQASM
    [qiskit] Qiskit
   *[other] { $name }
  }

page-run = Run
page-runs = Machines
page-runs-lead = In a lesson or the sandbox, choose the machine beside the Run button.
page-backend = Machine
page-backend-name = { $backend ->
    [local] No noise
    [noisy] With noise
    [ibm] IBM
   *[other] { $backend }
  }
page-shots = { $shots } shots · { $backend }
page-ideal = In theory
page-fidelity = Fidelity to the ideal result: { $fidelity }.
page-qubits = { $count ->
    [one] { $count } qubit
   *[other] { $count } qubits
  }
page-queue = { $count } waiting
page-your-runs = Your runs
page-no-runs = You have not run anything yet.
page-status = { $status ->
    [queued] Queued
    [running] Running
    [done] Done
    [cancelled] Cancelled
   *[failed] Failed
  }
page-cancel-run = Cancel this run
page-device = Device
page-least-busy = The least busy
page-hardware-title = Run on an IBM machine
page-hardware-spends = These { $shots } shots will spend a few seconds of your IBM quota. The result may take minutes or hours; you may close the page meanwhile.
page-hardware-send = Spend and send
page-hardware-wrong = Nothing was sent, since the answer is not right yet.
page-hardware-unsure = The server did not answer, but the circuit may have gone. Look at the Machines page before you send it again.
