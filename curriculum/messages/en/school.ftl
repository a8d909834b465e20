## What a school's rules say to a student

school-help-later = This exercise is assigned. { $kind ->
        [hints] Its hints open
       *[solution] Its solution opens
    } after { $time }. Until then, reread the lesson and check as often as you like.
school-help-never = This exercise is assigned, and your teacher keeps { $kind ->
        [hints] its hints
       *[solution] its solution
    } closed. Reread the lesson and check as often as you like.
school-key-later = This question is assigned: its answer and explanation will be in your attempts when your teacher opens the solutions.
school-questions-reserved = The other questions here are kept for an assignment. You will find them there once it opens.
school-test-reserved = An assignment uses this module's questions, so its test is closed for now. See your assignments.
school-unknown-assignment = None of your open assignments has this id. See your assignments.
school-questions-done = No assigned question is waiting for your answer.
school-queue-full = You already have { $limit } jobs waiting, which is the limit. Wait for them, or cancel some.
school-ibm-off = This school does not use IBM's devices. The `noisy` backend shows what a real one would do.
school-ibm-left = { $count ->
        [0] You have used all the runs on a real device that the school allows you. The `noisy` backend is free.
        [one] The school allows you one more run on a real device.
       *[other] The school allows you { $count } more runs on a real device.
    }
school-ibm-shots = On the school's account, a run takes { $limit } shots at most. Ask for fewer.

## Accounts

school-bad-email = `{ $email }` is not an email address. Check how it is written.
school-long-name = `{ $name }` is too long: keep to { $limit } characters.
school-unknown-account = No account has the address `{ $email }`. `quantum-tutor school invite` makes one.
school-signed-out = You are not signed in. Sign in again.
school-too-many-tries = Too many tries. Wait { $count ->
        [one] a minute
       *[other] { $count } minutes
    }, or ask your teacher for a new link.
school-password-length = A password takes { $shortest } to { $longest } characters. A few words make a good one.
school-wrong-password = This address and this password do not go together. If you have forgotten yours, ask your teacher for a new link.
school-wrong-current-password = That is not your current password. Type it again.
school-spent-invitation = This link has been used, or has expired. Sign in with your password, or ask for a new link.
school-email-taken = This address already has an account. Sign in first, then enter the code under Assignments.
school-other-role = { $email } already has { $role ->
        [teacher] a teacher's account. Add --teacher, or leave out --class
       *[learner] a student's account. Use another address, or erase that account first
    }.
school-not-found = There is nothing of yours at this address. Go back to the list.
school-teachers-only = This is for teachers. Your own work is under Assignments.
school-bad-field = `{ $name }` is missing or has no valid value. Correct it and send it again.
school-not-in-charge = This student is also in another teacher's class, so only whoever runs the server can do this.
school-bad-consent = This request to connect is not valid. Start again from your chat client.

## Classes

school-class-needs-name = Give the class a name.
school-bad-time-zone = `{ $zone }` is not a time zone. Write it as in `Europe/Paris`.
school-class-name-taken = The school already has a class named “{ $name }”. Choose another name.
school-class-not-empty = This class still has students. Download its grades, then remove or erase them first.
school-class-full = A class holds { $limit } people at most. Make a second one.
school-unknown-class = No class is named `{ $name }`. The classes are: { $names }.
school-unknown-code = No class has this code. Check it with your teacher.
school-cannot-join = { $role ->
        [teacher] A code is for students. Whoever runs the server can make you a teacher of that class.
       *[learner] You were removed from this class. Only its teacher can let you back in.
    }
school-roster-not-text = This file is not a list in text form. Save it as CSV, or copy its cells and paste them.
school-roster-line = Line { $line } (`{ $text }`) has no clear email address. Correct it or take it out. Nobody was added.
school-roster-two-addresses = One student has several addresses ({ $emails }). Keep a single column of addresses. Nobody was added.
school-roster-empty = This list has no email address. Put one student on each line.

## Assignments and courses

school-assignment-incomplete = An assignment needs a title, and at least one exercise, question or test.
school-title-taken = This class already has an assignment named “{ $title }”. Choose another title.
school-many-assignments = A class holds { $limit } assignments at most. Delete an old one.
school-deadline-too-early = The deadline must come after the opening.
school-extension-too-early = An extension must end after the class's deadline.
school-bad-time = `{ $text }` is not a date with a time. Write it as in `2027-01-31T23:59`.
school-unknown-item = `{ $id }` cannot be assigned, or is there twice. Choose from the course's list.
school-question-in-test = `{ $id }` could also come up in its module's test. Keep the question or the test.
school-item-assigned = `{ $id }` is in the assignment “{ $title }”, so it cannot go. Change that assignment first.
school-course-taken = Another course already has the id `{ $id }`. Change `id` in course.yaml.
school-not-an-archive = This is not a ZIP file that can be read. Compress the course's folder, with no password.
school-archive-size = A course holds { $files } files and { $mebibytes } MiB at most. Leave out what it does not use.
school-not-one-course = This archive holds { $count } courses. It must hold one folder with a course.yaml.

## Commands

school-ready = The school is open at { $address }
school-listening = Listening on { $address }. MCP is at { $mcp }. Ctrl-C stops it.
school-no-teacher = There is no teacher yet. In another terminal: quantum-tutor school invite you@example.org --teacher
school-not-https = Warning: this address is not HTTPS, so passwords travel in the clear, and chat clients need a personal token. See docs/school.md.
school-no-url = Only this computer can use the school until you give --url, the address that students will type.
school-bad-url = `{ $url }` cannot be the school's address. Give one with no path, such as `https://quantum.example.org`.
school-cannot-listen = { $host }, port { $port } cannot be used ({ $cause }). Change --host or --port.
school-erase-unconfirmed = This removes { $email } and all their work, for good. To go ahead, add --yes.
school-erased = { $email } is erased.
