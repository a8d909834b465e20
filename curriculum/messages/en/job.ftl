## Any job

job-unknown = You have no job “{ $id }”. List your jobs to find its id.
job-under-way = The work goes on. Ask for this job again in a moment.
job-cancelled = This job was cancelled.
job-deadline = This circuit passed the limit of { $seconds } seconds and was stopped. Use fewer qubits, gates or shots: each qubit more doubles the work.
job-memory = This circuit passed the limit of { $gibibytes } GiB of memory and was stopped. Use fewer qubits, or fewer measurements before the end.
job-given-up = Work on this job was interrupted several times, so it was given up. That says nothing of your circuit, and nothing is lost. Submit it again.
job-lost = This job was lost from the queue before it finished. Submit it again; if it was for a real device, look at your IBM account first.

## A real device

job-hardware-accepted = Your circuit is on its way to IBM, where the queue may last minutes or hours. Sending takes a few seconds; after that you may close the chat, and ask for this job later to see the result.
job-not-followed = This job is recorded and may be at IBM already: do not send it a second time. Once the fault below is mended, `quantum-tutor job { $id }` takes it up again. { $cause }
job-wrong-not-sent = This answer is not right yet, so it was not sent and no quota was spent. Mend it first.
job-ungraded-not-sent = This answer has no verdict yet, so it was not sent and no quota was spent. Follow this job, and ask for the device again once it passes.
job-preparing = The circuit is being prepared and sent to IBM.
job-unconfirmed = IBM did not confirm that it received the job, so it is unknown whether it exists. It is being looked for, and will not be sent a second time.
job-in-line = The job is waiting its turn on { $device }.
job-on-device = The job is running on { $device }.
job-cancelling = The cancellation is under way at IBM. If the result came first, it will be kept.
job-cancel-once-found = It will be cancelled as soon as it is found.
job-not-sent = The job could not be sent, and no quota was spent. { $reason }
job-stays-unknown = It is unknown whether IBM received this job: it never confirmed it, and does not list it. It was not sent a second time. Before asking again, look for the tag { $tag } among your workloads at https://quantum.cloud.ibm.com.
job-failed-at-ibm = The job failed at IBM. Its reason: “{ $reason }”. The `noisy` backend can show you a similar result.
job-cancelled-at-ibm = The job was cancelled on IBM's side. You can send the circuit again, or run it on `noisy`.
job-ibm-reason = IBM's reason: “{ $reason }”.
job-setback = { $reason } This job is not lost, and goes on by itself: do not send it a second time.
job-old-news = That was { $minutes } minutes ago. Ask again, with a wait of a few seconds, for fresh news.
job-no-key-here = It cannot go on for now: no running Quantum Tutor has the IBM account that it was asked with. Run `quantum-tutor worker` where that key is set, or give the key to this program.
job-interrupted = Work on it keeps being interrupted, and will be tried again. If this lasts, look for the tag { $tag } among your workloads at https://quantum.cloud.ibm.com.
job-not-listed = IBM does not find it at the moment, and will be asked again.
job-result-late = IBM has finished it, but its result cannot be read yet. It will be asked for again.
job-result-unreadable = IBM ran this job, but its result could not be read, despite many tries. Sending the circuit again would spend more quota: first look for the job `{ $id }` among your workloads at https://quantum.cloud.ibm.com.
job-cancel-failed = Cancelling `{ $id }` at IBM has not worked yet, and will be tried again. { $reason }
job-twin-left = IBM also holds a copy of this job, `{ $id }`, which could not be cancelled. Cancel it at https://quantum.cloud.ibm.com, or it may spend your quota.

## Backends and account

job-backend-local = An ideal simulator on this computer. It takes up to 256 qubits if every gate is a Clifford gate.
job-backend-noisy = A simulator with the noise of a real IBM device. Needs no account.
job-ibm-slow = IBM has not answered yet. Ask again in a moment; the simulators work meanwhile.
job-client-stopped = The program that speaks to IBM stopped, or took too long. Try again in a moment.
job-no-devices = Your IBM instance gives access to no device at the moment. Try again later.
job-device-offline = Out of service at the moment.
job-account-works = Your IBM account works.
job-account-quota = You have { $left } s left on its devices, out of { $limit } s.
job-account-paid = Its instance costs money, so nothing is sent to it unless you set `QUANTUM_TUTOR_ALLOW_PAID=1`.
job-account-spent = Its quota is spent for now: use the `noisy` backend until it is renewed.
