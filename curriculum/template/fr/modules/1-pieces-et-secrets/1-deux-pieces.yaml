# yaml-language-server: $schema=../../lesson.schema.json
id: 1
title: Deux pièces
concept: |
  La porte `h` fait d'un qubit une pièce équilibrée : une fois mesuré, il donne 0 ou 1 avec la même probabilité.
  Une porte n'agit que sur le qubit qu'elle nomme, et laisse les autres tels quels.
  En symboles, $|0\rangle$ devient $\frac{|0\rangle + |1\rangle}{\sqrt{2}}$.
example_circuit: |
  qubit[2] q;
  bit[2] c;
  h q[0];
  c = measure q;
what_to_observe: |
  Tu lis `00` et `01`, chacun environ 50 % du temps. Le chiffre de gauche est q[1], qui ne bouge jamais.
# `course check` confronte ces nombres, et les pourcentages ci-dessus, à l'exemple.
promises:
  probabilities: {"00": 0.5, "01": 0.5}
explore: |
  Déplace le `h` sur q[1]. Quel chiffre change maintenant ?
exercises:
  - id: 1-1-a
    prompt: |
      Avec deux qubits et deux bits, rends les quatre résultats également probables. Mesure les deux qubits, en dernier.
    hints:
      - Quel qubit l'exemple laisse-t-il tranquille ?
      - Chaque qubit a besoin de son propre lancer.
      - Applique `h` aux deux qubits avant de mesurer.
    # `___` marque le trou. Une solution ou une réponse fausse ne donne que les lignes qui le remplissent.
    starter: |
      qubit[2] q;
      bit[2] c;
      ___ // Écris tes portes ici.
      c = measure q;
    criteria:
      qubits: 2
      distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}
    solution: |
      h q[0];
      h q[1];
    explanation: |
      Chaque `h` donne à son qubit une chance sur deux de donner 1, quoi que donne l'autre.
    why_it_works: |
      Chacun des quatre résultats a une chance sur quatre.
    wrong_answers:
      - circuit: |
          h q[1];
        misconception: une-seule-piece
        message: |
          Un seul de tes qubits est lancé : deux des quatre résultats ne sortent donc jamais.
      # Une réponse qui commence par OPENQASM est un circuit entier.
      - diagnosis: no_measurement
        circuit: |
          OPENQASM 3.0;
          include "stdgates.inc";
          qubit[2] q;
          bit[2] c;
          h q;
skills:
  - id: outcomes
    title: Compter les résultats de plusieurs pièces
questions:
  # Chaque valeur de n est une variante, et <<…>> la place dans un texte. La réponse est calculée.
  - id: how-many
    kind: number
    draw:
      n: 3..8
    prompt: Un circuit lance <<n>> pièces quantiques. Combien de résultats différents peut-il donner ?
    key: 2^n
    slips:
      - answer: 2*n
        belief: two_n_amplitudes
        why: Chaque pièce double le nombre de résultats. Elle n'en ajoute pas deux.
    explanation: Chaque pièce donne 0 ou 1 quoi que fassent les autres, d'où 2^<<n>> = <<key>> résultats.
