## setup

install-added = Quantum Tutor is now in { $client } ({ $path }). Quit { $client } completely, open it again, and ask for a first lesson.
install-same = Quantum Tutor is in { $client } already ({ $path }), so nothing was changed.
install-backup = The earlier settings are kept in { $path }.
install-no-client = None of Claude Desktop, Claude Code and VS Code was found on this computer. Install one and open it once, or name it, as in `quantum-tutor setup claude-desktop`. You can also take the course here, with `quantum-tutor learn`.
install-unreadable = The settings of { $client } cannot be read, and were left as they are: { $path } ({ $cause }). Mend that file or rename it, then run `quantum-tutor setup`.
install-not-json = not valid JSON at line { $line }, column { $column }
install-odd-shape = it should hold an object, in which `{ $key }` gives each server a `command` and a list of `args`
install-not-utf8 = it is not saved as UTF-8
install-cannot-write = The settings of { $client } could not be written, and were left as they are: { $path } ({ $cause }). Free some space or mend the file's permissions, then try again.

## doctor

install-version = Quantum Tutor { $version }, Python { $python }, { $system }.
install-folder = Your data can be kept in { $path }.
install-folder-closed = Nothing can be written in { $path } ({ $cause }). Mend its permissions, or set QUANTUM_TUTOR_HOME to another folder.
install-disk-full = The disk that holds { $path } has only { $free } MB left. Free some space.
install-database = The database is sound.
install-server-works = The server starts, simulates with and without noise, and draws.
install-server-fails = The server does not work. Install Quantum Tutor again, in a new environment of its own. The cause: { $cause }
install-no-answer = no answer within { $seconds } s.
install-client-works = { $client } has Quantum Tutor, and its command starts the server.
install-client-without = The settings of { $client } do not name Quantum Tutor. To add it: `quantum-tutor setup { $name }`.
install-client-remote = { $client } reaches Quantum Tutor over the network. That was not tried.
install-client-gone = { $client } starts Quantum Tutor with { $command }, which is not there: its folder may have been moved. Run `quantum-tutor setup { $name }`.
install-client-fails = The command that { $client } has for Quantum Tutor does not start the server. Run `quantum-tutor setup { $name }`, or mend its arguments. The cause: { $cause }
install-client-other = { $client } starts Quantum Tutor with another command, { $command }, which works in this terminal. To use this install: `quantum-tutor setup { $name }`.
install-ibm = An IBM account seems to be set up. `quantum-tutor account` tries it.
install-no-ibm = No IBM account is set up. Only real devices need one.
