## The account

ibm-no-account = No IBM Quantum account was found on this computer. Create a free one at https://quantum.cloud.ibm.com, with an instance on the Open plan and an API key. Put the key in the environment variable `QISKIT_IBM_TOKEN`, or save it with Qiskit's `QiskitRuntimeService.save_account`; never paste it into a chat. Meanwhile, the `noisy` backend imitates a real device's noise and needs no account.
ibm-damaged-account = The IBM account cannot be read: the file `{ $path }` is damaged or in an old format, or `QISKIT_IBM_CHANNEL` has an unknown value. Rename that file and save your account again, or put your key in `QISKIT_IBM_TOKEN`.
ibm-quoted-key = Your IBM key was saved with quotation marks or braces around it. Save it again without them.
ibm-login-failed = Logging in to IBM failed. Either IBM rejects your key (incomplete, expired or deleted), or its login service is down. Check the key at https://quantum.cloud.ibm.com; if it is right, try again later. The `noisy` backend works meanwhile.
ibm-unknown-instance = Your IBM key gives no access to the instance `{ $name }`. Correct or remove that name in `QISKIT_IBM_INSTANCE` or in your saved account.
ibm-no-instance = Your IBM account has no instance, or none that matches the region, plans and tags saved with it. Create one on the Open plan, which is free, at https://quantum.cloud.ibm.com.
ibm-paid = Your IBM instance costs money, or IBM did not say that it is free, so nothing was sent. Use an instance on the free Open plan, or set `QUANTUM_TUTOR_ALLOW_PAID=1` if you agree to pay.
ibm-quota-units = Resource units left: { $left } out of { $limit }.
ibm-quota-spent = Your time on IBM's devices is used up for now, so nothing was sent. See what you have used at https://quantum.cloud.ibm.com. Until it is renewed, the `noisy` backend imitates a real device's noise.

## The service

ibm-no-answer = IBM did not answer: the network is cut, or its service is slow or down. Try again later.
ibm-busy = IBM's service is busy or down (HTTP { $status }). Try again later.
ibm-unreadable = IBM's answer could not be used ({ $kind }). Try again later; if it lasts, check that your key still gives access to the same instance and device.
ibm-forbidden = IBM refused the request (HTTP { $status }). Check your instance and your access to it at https://quantum.cloud.ibm.com.
ibm-rejected = IBM refused the job (HTTP { $status }), so no time was spent. Its reason: “{ $reason }”. You can still run the circuit on `noisy`.
ibm-rejected-for-quota = IBM refused the job, as it does when your time is used up. Its reason: “{ $reason }”. Until your quota is renewed, the `noisy` backend imitates a real device's noise.
ibm-unknown-job = IBM does not know the job `{ $job }`: it may have been deleted. Look for it at https://quantum.cloud.ibm.com before sending the circuit again.
ibm-no-reason = IBM gave no reason.

## The circuit and the device

ibm-no-measurement = This circuit keeps no measurement in its bits, so a real device would have nothing to report, and nothing was sent. Declare bits and end with a measurement, such as `c = measure q;`.
ibm-loop = Line { $line }: this loop may repeat for as long as the measurements say, and IBM's devices run `if` but no such loop. Nothing was sent. Write a few attempts in a `for` loop, with the gates under an `if` and the measurement after it, or run the circuit on `noisy`.
ibm-measurement-in-if = Line { $line }: whether this measurement or `reset` happens depends on an earlier measurement, and IBM's devices run only gates inside an `if`. Nothing was sent. Move it out of the condition (to bring a measured qubit back to 0, an `x` under an `if` will do), or run the circuit on `noisy`.
ibm-too-much-logic = Line { $line }: the calculations on measured bits are too large to become a device's conditions (the limit is { $limit } bits for one value, fewer if there are many). Nothing was sent. Test fewer bits at a time, or run the circuit on `noisy`.
ibm-unknown-device = Your IBM instance has no device of that name. Choose among { $names }, or name none to get the least busy.
ibm-device-offline = `{ $device }` is out of service at the moment, so nothing was sent. Name no device to get the least busy one that works.
ibm-no-device = No device of your IBM instance is in service at the moment, so nothing was sent. Try again later, or use `noisy`.
ibm-too-many-qubits = This circuit has { $count } qubits, and the limit on `{ $device }` is { $limit }. Nothing was sent. Use fewer qubits, or a larger device if you have one.
ibm-too-many-shots = The limit on `{ $device }` is { $limit } shots, so nothing was sent. Ask for fewer.
ibm-no-control-flow = This circuit acts on what it has just measured (`if`), which `{ $device }` cannot do. Nothing was sent. Choose another device, replace the condition with a controlled gate, or run the circuit on `noisy`.
ibm-cannot-transpile = This circuit could not be translated for `{ $device }`, so nothing was sent. Qiskit's reason: “{ $reason }”. Try another device, or `noisy`.

## The result

ibm-fidelity = The device's counts match the ideal probabilities with a fidelity of { $fidelity } (100% means identical, 0% nothing in common).
ibm-impossible = { $count ->
        [one] One shot ({ $share }) gave `{ $example }`, an outcome
       *[other] { $count } shots ({ $share }) gave outcomes, such as `{ $example }`,
    } that the ideal circuit never gives. That cannot be chance: it is noise, from an imperfect gate, a qubit that lost its state or a misread bit.
ibm-chance = Even on a perfect device, chance would move the likeliest outcome's count by about { $spread } in { $shots }.
ibm-few-shots = This circuit has many possible outcomes for a sample of { $shots }: even a perfect device would get a lower fidelity, by chance alone. More shots would tell chance from noise.
ibm-within-chance = No difference here is larger than chance would explain.
ibm-light-noise = The noise is light: your circuit's pattern shows clearly.
ibm-strong-noise = The noise is strong, though part of your circuit's pattern remains. It comes from the device and does not make your circuit wrong.
ibm-drowned = Noise hides most of your circuit's pattern. It comes from the device and does not make your circuit wrong.
ibm-depth = { $count ->
        [0] With no gate on several qubits, most errors come from reading the qubits.
        [one] Errors add up with depth, above all from gates on several qubits: this circuit has just one.
       *[other] Errors add up with depth, above all from gates on several qubits: this circuit has { $count }, and the device may need more to bring distant qubits together.
    }
ibm-no-ideal = These counts come from a real device, with no ideal result to set beside them. Rare outcomes may be noise.
ibm-too-large-to-compare = Past { $limit } qubits the circuit is not simulated, so there are no ideal probabilities and no fidelity.
ibm-cannot-compare = The circuit could not be simulated, so there are no ideal probabilities and no fidelity. { $reason }
ibm-estimated = The measurements of this circuit can go too many ways to follow them all: the ideal probabilities and the fidelity are estimates.
