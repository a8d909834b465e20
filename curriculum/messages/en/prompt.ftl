prompt-bad-cursor = This cursor is not one of ours: each list comes whole. Ask again without it.
prompt-unknown = There is no “{ $name }”. Choose among: { $names }.

prompt-start-title = Start or resume
prompt-start-description = Go on with the course from where you stopped.
prompt-start-text = I want to learn quantum computing. Look at my progress (get_progress), tell me in a sentence where I stand, and check for a job still under way (list_jobs). Then teach me the current lesson (get_lesson): explain it briefly, run its example, and let me write the exercise myself.
prompt-review-mistake-title = Review my mistake
prompt-review-mistake-description = Understand why an answer failed, without being given the solution.
prompt-review-mistake-text = Help me understand my mistake without giving me the answer. If my circuit is below, check it (check_exercise); otherwise find my last verdict (list_jobs, get_job). Show me what my circuit really does (explain_result, visualize) beside what was asked, then ask me one question that puts me on the right track.
prompt-explain-result-title = Explain this result
prompt-explain-result-description = See, gate by gate, why a circuit gives what it gives.
prompt-explain-result-text = Explain this result to me, a beginner. Take the circuit below, or else the last one we ran, and get the facts from explain_result. Tell me how the state changes at each gate, why some outcomes appear and others do not, and whether my counts fit. Add a picture (visualize) if it helps.
prompt-explore-title = Explore freely
prompt-explore-description = Try circuits of your own, with nothing graded.
prompt-explore-text = I want to experiment, with nothing graded. Look at my progress (get_progress) and suggest two or three small experiments within my reach, on the subject below if there is one. Let me write each circuit and predict its result before you run it (run_circuit), then help me understand the difference.

prompt-argument-course = The course
prompt-argument-exercise-id = The exercise
prompt-argument-circuit = The circuit, in OpenQASM
prompt-argument-counts = The counts obtained
prompt-argument-topic = What I am curious about

prompt-resource-openqasm = OpenQASM cheat sheet
prompt-resource-gates = The gates
prompt-resource-glossary = Glossary
prompt-resource-progress = My progress
