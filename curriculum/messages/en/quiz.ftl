quiz-right = Right!
quiz-wrong = Not this time.
quiz-right-answer = The answer: { $answer }
quiz-right-circuit =
    Here is a circuit that works:

    ```
    { $circuit }
    ```
quiz-mastered = You have now mastered this skill: right on different days.
quiz-unknown-question = There is no question “{ $id }”. Ask for a question, and answer with the id that comes with it.
quiz-no-questions = There are no questions here.
quiz-lesson-done = You have answered all of these questions right. Practice has fresh ones.
quiz-exercise-next = Now for the lesson's exercise.
quiz-nothing-due = Nothing is due. Your next review is on { $date }.
quiz-nothing-yet = Nothing to review yet. A skill comes back a day or more after you answer a question about it.
quiz-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

quiz-no-test = Module { $id } has no questions, so it has no test.
quiz-test-opens = If you know it already, take its test: 80% opens it and the next (`get_question` with mode `test`, or `quantum-tutor test { $id }`).
quiz-test-passed = You passed the test of module { $id }, with { $right } out of { $size }.
quiz-test-failed = You got { $right } out of { $size } in the test of module { $id }, and it takes 80%. Nothing is lost: study or practise, and take a new one when you like.

quiz-unknown-cursor = “{ $cursor }” is not a place in this list. Give the `next_cursor` of the page before, or none.
quiz-empty-query = Give a word or two to search for.
quiz-no-match = No lesson has all of these words. Try fewer, or others.

## In a terminal

quiz-heading = Question ({ $course } { $place })
quiz-heading-prediction = Predict first ({ $course } { $place })
quiz-heading-test = Test, question { $number } of { $size }
quiz-keys = Type your answer, then Enter. `?` I do not know · Enter alone: later · `q` quit
quiz-keys-circuit = Type or paste it, then end with an empty line (two after a whole program). `?` I do not know · Enter alone: later · `q` quit
quiz-how-to-answer = To answer: `quantum-tutor answer { $id } "YOUR ANSWER"`. With `-` it is read from standard input.
quiz-goodbye = Your answers are kept. The same command resumes from here.
quiz-needs-keyboard = Questions need a keyboard here. Use `quantum-tutor question`, `practice` or `review`.
quiz-predict-first = Make a prediction before you read on: `{ $command }`.
quiz-left = This lesson still has questions for you: `{ $command }`.
quiz-read-on = Press Enter to read on, or `q` then Enter to quit.
quiz-due = { $count ->
        [one] One skill is
       *[other] { $count } skills are
    } due for review: `quantum-tutor review`.
quiz-due-key = { $count ->
        [one] One skill is
       *[other] { $count } skills are
    } due for review: press v.
quiz-column-lesson = Lesson
quiz-column-skill = Skill
quiz-column-level = Level
quiz-column-due = Review
quiz-level = { $level ->
        [new] new
        [mastered] mastered
       *[learning] learning
    }
quiz-now = now
quiz-your-answer = Your answer: { $answer }
quiz-no-attempts = No answer fits.
quiz-more-attempts = For older ones, add `--cursor { $cursor }`.
quiz-how-to-read = To read one: `quantum-tutor lesson MODULE LESSON --course COURSE`.
