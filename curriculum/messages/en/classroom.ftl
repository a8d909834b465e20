## Signing in

classroom-sign-in = Sign in
classroom-email = Email address
classroom-password = Password
classroom-new-password = New password (10 characters or more)
classroom-name = First and last name
classroom-forgotten = Forgotten your password? Ask your teacher for a new link.
classroom-have-code = I am new, and I have a class code
classroom-have-account = I already have an account
classroom-join = Join a class
classroom-join-now = Join
classroom-code = Class code
classroom-create-account = Create my account
classroom-teacher-sees = The class's teachers will see your answers and the help that you ask for.
classroom-welcome = Welcome
classroom-start = Start
classroom-consent = Connect a chat client
classroom-consent-asks = “{ $client }” asks to act as { $email }: to read your lessons and your work, take hints, and send answers that count.
classroom-consent-destination = Access will be given to { $destination }. Allow it only if you have just asked for this yourself.
classroom-allow = Allow
classroom-refuse = Refuse

## The account

classroom-account = Account
classroom-sign-out = Sign out everywhere
classroom-sign-out-ends = Signing out, or changing your password, also disconnects your other browsers and chat clients, and ends your tokens. Signing out clears the drafts in this browser; what you have sent stays under Attempts.
classroom-current-password = Current password
classroom-change-password = Change password
classroom-password-changed = Your password is changed.
classroom-your-data = Your data
classroom-your-data-lead = Your account and all that you have done here, in one file that Quantum Tutor can import on your own computer. To have it all erased, ask your teacher.
classroom-export = Download my data
classroom-chat-clients = Chat clients
classroom-chat-lead = To learn in a chat client, give it this address as a connector (a remote MCP server). It will send you here to sign in.
classroom-chat-language = Language in chat
classroom-address = Address
classroom-copy = Copy
classroom-copied = Copied
classroom-token = Token
classroom-new-token = New personal token
classroom-token-lead = It is for a script, or a client that cannot sign in. Whoever has it can act as you, for a year.
classroom-token-name = What it is for
classroom-token-once = Copy it now: it will not be shown again.
classroom-token-kind = { $kind ->
        [personal] Personal token, made { $time }
       *[refresh] Chat client, last connected { $time }
    }
classroom-create = Create
classroom-revoke = Revoke

## Assignments

classroom-assignments = Assignments
classroom-nothing-assigned = Nothing is assigned yet. The courses are open meanwhile.
classroom-listed = You are asked to join “{ $name }” ({ $teachers }).
classroom-assigned-questions = Assigned questions
classroom-one-answer = Each question takes one answer, so check yours before you send it. You may leave and come back.
classroom-late-earns-nothing = You can still work on it. What is sent after the deadline is marked late, and earns points only with an extension.
classroom-extended = Extension
classroom-opens = Opens
classroom-deadline = Deadline
classroom-hints = Hints
classroom-solutions = Solutions
classroom-release = { $when ->
        [deadline] After the deadline
        [date] From a date
        [never] Never
       *[usual] As the student earns them
    }
classroom-state = { $state ->
        [coming] Not open yet
        [closed] Past its deadline
       *[open] Open
    }
classroom-item = { $kind ->
        [question] Question { $id }
        [test] Module { $id } test
       *[exercise] Exercise { $id }
    }
classroom-status = { $status ->
        [done] Done
        [trying] Under way
        [wrong] Wrong
        [late] Late
       *[untried] Not started
    }
classroom-tries = { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
classroom-hints-taken = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
classroom-saw-solution = solution seen
classroom-points-of = { $points } / { $total }
classroom-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }

## A teacher's classes and courses

classroom-classes = Classes
classroom-new-class = New class
classroom-create-class = Create the class
classroom-class-name = Name
classroom-time-zone = Time zone
classroom-zone-change = A new time zone changes how dates are shown. Deadlines that are already set do not move.
classroom-tab = { $name ->
        [assignments] Assignments
        [students] Students
        [settings] Settings
       *[progress] Progress
    }
classroom-delete = Delete
classroom-delete-named = Delete “{ $name }”?
classroom-delete-class = Delete this class
classroom-own-courses = Your own courses
classroom-own-courses-lead = Start one with `quantum-tutor course new`, and compress its folder. A class sees it once an assignment from it opens.
classroom-archive = The course, as a ZIP file
classroom-upload = Check and upload
classroom-upload-time = Each solution is run, so a long course takes a minute or two.
classroom-course-sound = { $count ->
        [one] “{ $id }” is sound, with 1 exercise. You can now assign from it.
       *[other] “{ $id }” is sound, with { $count } exercises. You can now assign from it.
    }
classroom-course-unproved = These have no solution, so nothing proves that they can be solved: { $ids }.
classroom-course-faults = { $count ->
        [one] The course was not kept. Mend this fault and upload it again.
       *[other] The course was not kept. Mend these { $count } faults and upload it again.
    }

## Students

classroom-student = Student
classroom-student-count = { $count ->
        [one] 1 student
       *[other] { $count } students
    }
classroom-add-students = Add students
classroom-add = Add
classroom-roster-paste = Paste addresses, or a spreadsheet's rows with names and addresses
classroom-roster-file = Or choose a CSV file, from a spreadsheet or Moodle
classroom-code-lead = With a code, students make their own accounts. Anyone who has it can join, so withdraw it once they are all in.
classroom-make-code = Make a code
classroom-withdraw-code = Withdraw the code
classroom-links = Invitation links
classroom-links-once = Send each student their own link. It works once, for 14 days, and is shown only now.
classroom-download-links = Download the links
classroom-link-for = Link for { $email }
classroom-outcome = { $outcome ->
        [asked] Has an account: will be asked to join
        [teacher] A teacher: not added
       *[member] In the class
    }
classroom-standing = { $standing ->
        [pending] Has not accepted yet
        [removed] Removed
       *[invited] Has not used their link
    }
classroom-new-link = New link
classroom-remove = Remove
classroom-remove-named = Remove { $name } from the class?
classroom-remove-lead = They are signed out everywhere and leave the grade sheet. Their work is kept: add their address again to bring them back.
classroom-erase = Erase
classroom-erase-named = Erase { $name }?
classroom-erase-lead = Their account, work and grades leave the database and its automatic backups. They can first download their data, under Account.
classroom-erase-understood = I know that this cannot be undone
classroom-erase-for-good = Erase for good

## Assigning

classroom-new-assignment = New assignment
classroom-no-assignment = An assignment is a set of exercises, questions and module tests, with points and a deadline.
classroom-title = Title
classroom-opens-field = Opens (empty: at once)
classroom-course = Course
classroom-points-field = Points
classroom-pick-items = Open a module, and tick what you want to assign.
classroom-test-lead = Up to ten of the module's questions, in one sitting. Points follow the share that is right.
classroom-questions-reserved = Each student draws their own variants. Until solutions open, an assigned question leaves lessons, practice and reviews. A test takes all of its module's questions out of them from its opening, so keep it short.
classroom-edit = Edit
classroom-extend = Give an extension
classroom-extend-lead = Work that was late counts if it came before this date.
classroom-has-until = { $name } has until { $time }
classroom-take-back = Take back
classroom-delete-assignment = Its grades go with it, and its solutions are no longer held back. Students keep their attempts.

## Following

classroom-shown = Assignment or course
classroom-grades = Grades (CSV)
classroom-grades-semicolons = With ; and decimal commas
classroom-last-active = Last active
classroom-stuck = Who is stuck
classroom-nobody-stuck = Nobody has failed an exercise three times without passing it.
classroom-mistakes = Commonest mistakes
classroom-no-mistake = No mistake so far.
classroom-all-attempts = All attempts
classroom-no-attempt = No attempt yet.
classroom-their-answer = The student's answer
