# yaml-language-server: $schema=../schemas/course.schema.json
version: "1.0"
format_version: 2
id: core
title: Du qubit à Grover
language: fr
en:
  title: From the qubit to Grover
gate_descriptions:
  id:
    short: Identité — ne change rien
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Laisse |1⟩ inchangé
    en:
      short: Identity — changes nothing
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Leaves |1⟩ unchanged
  x:
    short: X (NON) — échange |0⟩ et |1⟩
    effect_on_zero: Transforme |0⟩ en |1⟩
    effect_on_one: Transforme |1⟩ en |0⟩
    en:
      short: X (NOT) — exchanges |0⟩ and |1⟩
      effect_on_zero: Turns |0⟩ into |1⟩
      effect_on_one: Turns |1⟩ into |0⟩
  y:
    short: Y — échange |0⟩ et |1⟩, avec des phases i et −i
    effect_on_zero: Transforme |0⟩ en i|1⟩
    effect_on_one: Transforme |1⟩ en −i|0⟩
    en:
      short: Y — exchanges |0⟩ and |1⟩, with phases i and −i
      effect_on_zero: Turns |0⟩ into i|1⟩
      effect_on_one: Turns |1⟩ into −i|0⟩
  z:
    short: Z — change le signe de l'amplitude de |1⟩
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en −|1⟩
    en:
      short: Z — changes the sign of the amplitude of |1⟩
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into −|1⟩
  h:
    short: Hadamard — change |0⟩ et |1⟩ en superpositions égales |+⟩ et |−⟩, et inversement
    effect_on_zero: Transforme |0⟩ en (|0⟩ + |1⟩)/√2
    effect_on_one: Transforme |1⟩ en (|0⟩ − |1⟩)/√2
    en:
      short: Hadamard — turns |0⟩ and |1⟩ into the equal superpositions |+⟩ and |−⟩, and back
      effect_on_zero: Turns |0⟩ into (|0⟩ + |1⟩)/√2
      effect_on_one: Turns |1⟩ into (|0⟩ − |1⟩)/√2
  s:
    short: S — tourne la phase de |1⟩ d'un quart de tour (π/2)
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en i|1⟩
    en:
      short: S — turns the phase of |1⟩ by a quarter of a turn (π/2)
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into i|1⟩
  sdg:
    short: Inverse de S — tourne la phase de |1⟩ d'un quart de tour en arrière (−π/2)
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en −i|1⟩
    en:
      short: Inverse of S — turns the phase of |1⟩ back by a quarter of a turn (−π/2)
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into −i|1⟩
  t:
    short: T — tourne la phase de |1⟩ d'un huitième de tour (π/4)
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en (1 + i)|1⟩/√2
    en:
      short: T — turns the phase of |1⟩ by an eighth of a turn (π/4)
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into (1 + i)|1⟩/√2
  tdg:
    short: Inverse de T — tourne la phase de |1⟩ d'un huitième de tour en arrière (−π/4)
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en (1 − i)|1⟩/√2
    en:
      short: Inverse of T — turns the phase of |1⟩ back by an eighth of a turn (−π/4)
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into (1 − i)|1⟩/√2
  sx:
    short: Racine carrée de X — appliquée deux fois, elle donne X
    effect_on_zero: Transforme |0⟩ en ((1 + i)|0⟩ + (1 − i)|1⟩)/2
    effect_on_one: Transforme |1⟩ en ((1 − i)|0⟩ + (1 + i)|1⟩)/2
    en:
      short: Square root of X — applied twice, it makes X
      effect_on_zero: Turns |0⟩ into ((1 + i)|0⟩ + (1 − i)|1⟩)/2
      effect_on_one: Turns |1⟩ into ((1 − i)|0⟩ + (1 + i)|1⟩)/2
  sxdg:
    short: Inverse de la racine carrée de X — défait SX
    effect_on_zero: Transforme |0⟩ en ((1 − i)|0⟩ + (1 + i)|1⟩)/2
    effect_on_one: Transforme |1⟩ en ((1 + i)|0⟩ + (1 − i)|1⟩)/2
    en:
      short: Inverse of the square root of X — undoes SX
      effect_on_zero: Turns |0⟩ into ((1 − i)|0⟩ + (1 + i)|1⟩)/2
      effect_on_one: Turns |1⟩ into ((1 + i)|0⟩ + (1 − i)|1⟩)/2
  rx:
    short: RX(θ) — rotation d'angle θ autour de l'axe X de la sphère de Bloch
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ − i·sin(θ/2)|1⟩
    effect_on_one: Transforme |1⟩ en −i·sin(θ/2)|0⟩ + cos(θ/2)|1⟩
    en:
      short: RX(θ) — rotation by θ about the X axis of the Bloch sphere
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ − i·sin(θ/2)|1⟩
      effect_on_one: Turns |1⟩ into −i·sin(θ/2)|0⟩ + cos(θ/2)|1⟩
  ry:
    short: RY(θ) — rotation qui redistribue les amplitudes entre |0⟩ et |1⟩, selon l'angle θ
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ + sin(θ/2)|1⟩
    effect_on_one: Transforme |1⟩ en −sin(θ/2)|0⟩ + cos(θ/2)|1⟩
    en:
      short: RY(θ) — rotation that shifts amplitude between |0⟩ and |1⟩, according to the angle θ
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ + sin(θ/2)|1⟩
      effect_on_one: Turns |1⟩ into −sin(θ/2)|0⟩ + cos(θ/2)|1⟩
  rz:
    short: RZ(θ) — ajoute θ à la phase de |1⟩ par rapport à |0⟩
    effect_on_zero: Transforme |0⟩ en e^(−iθ/2)|0⟩
    effect_on_one: Transforme |1⟩ en e^(iθ/2)|1⟩
    en:
      short: RZ(θ) — adds θ to the phase of |1⟩ relative to |0⟩
      effect_on_zero: Turns |0⟩ into e^(−iθ/2)|0⟩
      effect_on_one: Turns |1⟩ into e^(iθ/2)|1⟩
  r:
    short: R(θ, φ) — rotation d'angle θ autour d'un axe de l'équateur de la sphère de Bloch, à l'angle φ de l'axe X
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ − i·e^(iφ)·sin(θ/2)|1⟩
    effect_on_one: Transforme |1⟩ en −i·e^(−iφ)·sin(θ/2)|0⟩ + cos(θ/2)|1⟩
    en:
      short: R(θ, φ) — rotation by θ about an axis on the Bloch sphere's equator, at angle φ from the X axis
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ − i·e^(iφ)·sin(θ/2)|1⟩
      effect_on_one: Turns |1⟩ into −i·e^(−iφ)·sin(θ/2)|0⟩ + cos(θ/2)|1⟩
  p:
    short: Phase(λ) — tourne la phase de |1⟩ de l'angle λ
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en e^(iλ)|1⟩
    en:
      short: Phase(λ) — turns the phase of |1⟩ by the angle λ
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into e^(iλ)|1⟩
  phase:
    short: Phase(λ) — tourne la phase de |1⟩ de l'angle λ
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en e^(iλ)|1⟩
    en:
      short: Phase(λ) — turns the phase of |1⟩ by the angle λ
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into e^(iλ)|1⟩
  u1:
    short: Phase(λ) — tourne la phase de |1⟩ de l'angle λ
    effect_on_zero: Laisse |0⟩ inchangé
    effect_on_one: Transforme |1⟩ en e^(iλ)|1⟩
    en:
      short: Phase(λ) — turns the phase of |1⟩ by the angle λ
      effect_on_zero: Leaves |0⟩ unchanged
      effect_on_one: Turns |1⟩ into e^(iλ)|1⟩
  u2:
    short: U2(φ, λ) — la porte générale U, avec θ = π/2
    effect_on_zero: Transforme |0⟩ en (|0⟩ + e^(iφ)|1⟩)/√2, à une phase globale près
    effect_on_one: Transforme |1⟩ en e^(iλ)·(−|0⟩ + e^(iφ)|1⟩)/√2, à une phase globale près
    en:
      short: U2(φ, λ) — the general gate U, with θ = π/2
      effect_on_zero: Turns |0⟩ into (|0⟩ + e^(iφ)|1⟩)/√2, up to a global phase
      effect_on_one: Turns |1⟩ into e^(iλ)·(−|0⟩ + e^(iφ)|1⟩)/√2, up to a global phase
  U:
    short: "U(θ, φ, λ) — porte générale à un qubit : RZ(λ), puis RY(θ), puis RZ(φ), à une phase globale près"
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, à une phase globale près
    effect_on_one: Transforme |1⟩ en e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), à une phase globale près
    en:
      short: "U(θ, φ, λ) — general one-qubit gate: RZ(λ), then RY(θ), then RZ(φ), up to a global phase"
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, up to a global phase
      effect_on_one: Turns |1⟩ into e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), up to a global phase
  u:
    short: "U(θ, φ, λ) — porte générale à un qubit : RZ(λ), puis RY(θ), puis RZ(φ), à une phase globale près"
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, à une phase globale près
    effect_on_one: Transforme |1⟩ en e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), à une phase globale près
    en:
      short: "U(θ, φ, λ) — general one-qubit gate: RZ(λ), then RY(θ), then RZ(φ), up to a global phase"
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, up to a global phase
      effect_on_one: Turns |1⟩ into e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), up to a global phase
  u3:
    short: "U(θ, φ, λ) — porte générale à un qubit : RZ(λ), puis RY(θ), puis RZ(φ), à une phase globale près"
    effect_on_zero: Transforme |0⟩ en cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, à une phase globale près
    effect_on_one: Transforme |1⟩ en e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), à une phase globale près
    en:
      short: "U(θ, φ, λ) — general one-qubit gate: RZ(λ), then RY(θ), then RZ(φ), up to a global phase"
      effect_on_zero: Turns |0⟩ into cos(θ/2)|0⟩ + e^(iφ)·sin(θ/2)|1⟩, up to a global phase
      effect_on_one: Turns |1⟩ into e^(iλ)·(−sin(θ/2)|0⟩ + e^(iφ)·cos(θ/2)|1⟩), up to a global phase
  cx:
    short: CNOT — fait basculer la cible quand le contrôle vaut 1
    en:
      short: CNOT — flips the target when the control is 1
  CX:
    short: CNOT — fait basculer la cible quand le contrôle vaut 1
    en:
      short: CNOT — flips the target when the control is 1
  cz:
    short: CZ — change le signe des termes où les deux qubits valent 1
    en:
      short: CZ — changes the sign of the terms where both qubits are 1
  cy:
    short: CY — applique Y à la cible quand le contrôle vaut 1
    en:
      short: CY — applies Y to the target when the control is 1
  ch:
    short: CH — applique H à la cible quand le contrôle vaut 1
    en:
      short: CH — applies H to the target when the control is 1
  cs:
    short: CS — applique S à la cible quand le contrôle vaut 1
    en:
      short: CS — applies S to the target when the control is 1
  csdg:
    short: CS† — applique l'inverse de S à la cible quand le contrôle vaut 1
    en:
      short: CS† — applies the inverse of S to the target when the control is 1
  csx:
    short: CSX — applique la racine carrée de X à la cible quand le contrôle vaut 1
    en:
      short: CSX — applies the square root of X to the target when the control is 1
  crx:
    short: CRX(θ) — applique RX(θ) à la cible quand le contrôle vaut 1
    en:
      short: CRX(θ) — applies RX(θ) to the target when the control is 1
  cry:
    short: CRY(θ) — applique RY(θ) à la cible quand le contrôle vaut 1
    en:
      short: CRY(θ) — applies RY(θ) to the target when the control is 1
  crz:
    short: CRZ(θ) — applique RZ(θ) à la cible quand le contrôle vaut 1
    en:
      short: CRZ(θ) — applies RZ(θ) to the target when the control is 1
  cu3:
    short: CU3(θ, φ, λ) — applique la porte générale U3(θ, φ, λ) à la cible quand le contrôle vaut 1
    en:
      short: CU3(θ, φ, λ) — applies the general gate U3(θ, φ, λ) to the target when the control is 1
  cu:
    short: CU(θ, φ, λ, γ) — applique la porte générale d'angles θ, φ, λ, avec une phase γ en plus, à la cible quand le contrôle vaut 1
    en:
      short: CU(θ, φ, λ, γ) — applies the general gate with angles θ, φ, λ, and a further phase γ, to the target when the control is 1
  cp:
    short: Phase contrôlée(λ) — tourne de λ la phase des termes où les deux qubits valent 1
    en:
      short: Controlled phase(λ) — turns by λ the phase of the terms where both qubits are 1
  cphase:
    short: Phase contrôlée(λ) — tourne de λ la phase des termes où les deux qubits valent 1
    en:
      short: Controlled phase(λ) — turns by λ the phase of the terms where both qubits are 1
  cu1:
    short: Phase contrôlée(λ) — tourne de λ la phase des termes où les deux qubits valent 1
    en:
      short: Controlled phase(λ) — turns by λ the phase of the terms where both qubits are 1
  swap:
    short: SWAP — échange les états des deux qubits
    en:
      short: SWAP — exchanges the states of the two qubits
  iswap:
    short: iSWAP — échange les deux qubits et multiplie par i les termes où ils diffèrent
    en:
      short: iSWAP — exchanges the two qubits and multiplies by i the terms where they differ
  dcx:
    short: Double CNOT — une CNOT du premier qubit vers le second, puis une du second vers le premier
    en:
      short: Double CNOT — a CNOT from the first qubit to the second, then one from the second to the first
  ecr:
    short: ECR — porte native de certains processeurs, équivalente à CNOT à des portes à un qubit près
    en:
      short: ECR — native gate of some processors, equivalent to CNOT up to one-qubit gates
  rxx:
    short: "RXX(θ) — rotation conjointe des deux qubits selon X⊗X : mélange |00⟩ avec |11⟩, et |01⟩ avec |10⟩"
    en:
      short: "RXX(θ) — joint rotation of both qubits about X⊗X: mixes |00⟩ with |11⟩, and |01⟩ with |10⟩"
  ryy:
    short: "RYY(θ) — rotation conjointe des deux qubits selon Y⊗Y : mélange |00⟩ avec |11⟩, et |01⟩ avec |10⟩"
    en:
      short: "RYY(θ) — joint rotation of both qubits about Y⊗Y: mixes |00⟩ with |11⟩, and |01⟩ with |10⟩"
  rzz:
    short: RZZ(θ) — tourne la phase de −θ/2 là où les deux qubits sont égaux, et de θ/2 là où ils diffèrent
    en:
      short: RZZ(θ) — turns the phase by −θ/2 where the two qubits are equal, and by θ/2 where they differ
  rzx:
    short: RZX(θ) — applique au second qubit RX(θ) quand le premier vaut 0, et RX(−θ) quand il vaut 1
    en:
      short: RZX(θ) — applies RX(θ) to the second qubit when the first is 0, and RX(−θ) when it is 1
  xx_plus_yy:
    short: XX+YY(θ, β) — rotation entre |01⟩ et |10⟩, qui laisse |00⟩ et |11⟩ intacts
    en:
      short: XX+YY(θ, β) — rotation between |01⟩ and |10⟩ that leaves |00⟩ and |11⟩ alone
  xx_minus_yy:
    short: XX−YY(θ, β) — rotation entre |00⟩ et |11⟩, qui laisse |01⟩ et |10⟩ intacts
    en:
      short: XX−YY(θ, β) — rotation between |00⟩ and |11⟩ that leaves |01⟩ and |10⟩ alone
  ccx:
    short: Toffoli — fait basculer la cible quand les deux contrôles valent 1
    en:
      short: Toffoli — flips the target when both controls are 1
  ccz:
    short: CCZ — change le signe des termes où les trois qubits valent 1
    en:
      short: CCZ — changes the sign of the terms where all three qubits are 1
  cswap:
    short: Fredkin — échange les deux cibles quand le contrôle vaut 1
    en:
      short: Fredkin — exchanges the two targets when the control is 1
  rccx:
    short: Toffoli simplifiée — fait basculer la cible quand les deux contrôles valent 1, et change la phase de certains termes
    en:
      short: Simplified Toffoli — flips the target when both controls are 1, and changes the phase of some terms
  rcccx:
    short: Toffoli simplifiée à trois contrôles — fait basculer la cible quand tous valent 1, et change la phase de certains termes
    en:
      short: Simplified Toffoli with three controls — flips the target when all are 1, and changes the phase of some terms
  c3sx:
    short: C3SX — applique la racine carrée de X à la cible quand les trois contrôles valent 1
    en:
      short: C3SX — applies the square root of X to the target when all three controls are 1
  gphase:
    short: Phase globale — tourne toutes les amplitudes du même angle ; sans effet observable, sauf si elle est contrôlée
    en:
      short: Global phase — turns every amplitude by the same angle; has no observable effect unless it is controlled
  measure:
    short: Mesure — donne 0 ou 1, selon les amplitudes, et laisse le qubit dans l'état lu
    en:
      short: Measurement — gives 0 or 1, according to the amplitudes, and leaves the qubit in the state that was read
  reset:
    short: Remise à zéro — ramène le qubit dans |0⟩, quel que soit son état
    en:
      short: Reset — returns the qubit to |0⟩, whatever its state
  barrier:
    short: Barrière — ne change pas l'état ; empêche le compilateur de déplacer ou de fusionner des portes à travers elle
    en:
      short: Barrier — does not change the state; stops the compiler from moving or merging gates across it
