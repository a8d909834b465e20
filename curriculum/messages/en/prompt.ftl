prompt-bad-cursor = This cursor is not one of ours: each list comes whole. Ask again without it.
prompt-unknown = There is no “{ $name }”. Choose among: { $names }.

prompt-start-title = Start or resume
prompt-start-description = Go on with the course from where you stopped.
prompt-start-text = I want to learn quantum computing. Look at my progress (get_progress), tell me in a sentence where I stand, and check for a job still under way (list_jobs). If reviews are due, offer them first. Then teach me the current lesson (get_lesson): explain it briefly, put its questions (get_question) and wait for my own answers, run its example once I have made my prediction, and let me write the exercise myself.
prompt-review-title = Review what is due
prompt-review-description = A few questions on what you might be about to forget.
prompt-review-text = Let us review. Get what is due (get_question, mode `review`) and put it to me one question at a time. Give no clue, wait for my own answer, send it as I wrote it (answer_question), and explain the feedback. Go on until nothing is due, then tell me when to come back.
prompt-practice-title = Practise
prompt-practice-description = Fresh questions on your weakest skills.
prompt-practice-text = I want to practise. If I name a subject below, find its lesson (search_lessons). Put fresh questions to me one at a time (get_question, mode `practice`). Give no clue, wait for my own answer, send it as I wrote it (answer_question), and explain the feedback. Every five questions, ask whether I want to go on.
prompt-review-mistake-title = Review my mistake
prompt-review-mistake-description = Understand why an answer failed, without being given the solution.
prompt-review-mistake-text = Help me understand my mistake without giving me the answer. If my circuit is below, check it (check_exercise); otherwise find my last verdict (list_attempts). Show me what my circuit really does (explain_result, visualize) beside what was asked, then ask me one question that puts me on the right track.
prompt-explain-result-title = Explain this result
prompt-explain-result-description = See, gate by gate, why a circuit gives what it gives.
prompt-explain-result-text = Explain this result to me, a beginner. Take the circuit below, or else the last one we ran, and get the facts from explain_result. Tell me how the state changes at each gate, why some outcomes appear and others do not, and whether my counts fit. Add a picture (visualize) if it helps.
prompt-explore-title = Explore freely
prompt-explore-description = Try circuits of your own, with nothing graded.
prompt-explore-text = I want to experiment, with nothing graded. Look at my progress (get_progress) and suggest two or three small experiments within my reach, on the subject below if there is one. Let me write each circuit and predict its result before you run it (run_circuit), then help me understand the difference.

prompt-argument-course = The course
prompt-argument-exercise-id = The exercise
prompt-argument-circuit = The circuit, in OpenQASM or Qiskit Python
prompt-argument-counts = The counts obtained
prompt-argument-topic = What I am curious about

prompt-resource-openqasm = OpenQASM cheat sheet
prompt-resource-qiskit = Qiskit and OpenQASM side by side
prompt-resource-gates = The gates
prompt-resource-glossary = Glossary
prompt-resource-progress = My progress
