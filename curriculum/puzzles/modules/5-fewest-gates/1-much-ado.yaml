# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Beaucoup de bruit pour rien
concept: |
  Sur une vraie machine, chaque porte peut rater. Dans cette série, le budget est toujours le minimum : avec une porte de moins parmi celles qu'on compte, il n'y a plus de solution.

  Voici d'abord un circuit écrit par quelqu'un qu'on payait à la ligne.
en:
  title: Much ado
  concept: |
    On a real machine, any gate can go wrong. In this series the budget is always the minimum: with one fewer of the gates that are counted, there is no solution.

    First, here is a circuit written by someone who was paid by the line.
exercises:
  - id: 5-1-a
    prompt: |
      Sur un qubit, fais la même chose que la suite `h`, `z`, `h`, `t`, `x`, `t`, `h`, `t`, `h`, `h`, `t`, avec **deux portes au plus**, prises parmi `h`, `x`, `z`, `s`, `sdg`, `t` et `tdg`. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent : `pow(2) @ x` fait deux portes, et `negctrl @` ajoute deux `x`.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Simplifie par petits morceaux : chaque simplification en découvre une autre.
    hints:
      - |
        Que valent les trois premières portes ? Et les quatre dernières ?
      - |
        Dans `x`, `t`, `x`, `t`, chacun des deux termes reçoit une fois la même phase.
      - |
        Les six premières portes ne font qu'une phase globale. Il reste `h`, puis deux `t`.
    starter: |
      qubit[1] q;

      ___ h q[0];
      ___ z q[0];
      ___ h q[0];
      ___ t q[0];
      ___ x q[0];
      ___ t q[0];
      ___ h q[0];
      ___ t q[0];
      ___ h q[0];
      ___ h q[0];
      ___ t q[0];
    solution: |
      h q[0];
      s q[0];
    explanation: |
      HZH = X. Ensuite `x`, `t`, `x`, `t` donne la même phase à |0⟩ et à |1⟩, et disparaît. Les deux `h` voisins s'annulent, et deux `t` font un `s`.
    why_it_works: |
      Quelques identités locales ont fait fondre neuf portes. Un compilateur procède de la même façon.
    other_solutions:
      - |
        h q[0];
        inv @ sdg q[0];
    wrong_answers:
      - misconception: matrix-order
        diagnosis: gate_order
        circuit: |
          s q[0];
          h q[0];
        message: |
          Ce sont les bonnes portes, dans le mauvais ordre. Un produit de matrices se lit de droite à gauche, un circuit de haut en bas.
        en:
          message: |
            Those are the right gates, in the wrong order. A product of matrices reads from right to left, and a program from top to bottom.
      - note: Right, but one gate over the budget.
        diagnosis: rule
        circuit: |
          h q[0];
          t q[0];
          t q[0];
    criteria:
      qubits: 1
      unitary: h q[0]; s q[0];
      rules:
        no_reset: true
        measure_last: true
        allowed_gates: [h, x, z, s, sdg, t, tdg]
        max_total_gates: 2
    en:
      prompt: |
        On one qubit, do the same as the sequence `h`, `z`, `h`, `t`, `x`, `t`, `h`, `t`, `h`, `h`, `t`, with **two gates at most**, chosen from `h`, `x`, `z`, `s`, `sdg`, `t` and `tdg`. Loops, modifiers and gates of your own count as the plain gates that they stand for: `pow(2) @ x` is two gates, and `negctrl @` adds two `x`.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        Simplify in small pieces: each step uncovers another.
      hints:
        - |
          What do the first three gates come to? And the last four?
        - |
          In `x`, `t`, `x`, `t`, each of the two terms gets the same phase once.
        - |
          The first six gates make only a global phase. That leaves `h`, then two `t` gates.
      explanation: |
        HZH = X. Then `x`, `t`, `x`, `t` gives |0⟩ and |1⟩ the same phase, and vanishes. The two neighbouring `h` gates cancel, and two `t` gates make an `s`.
      why_it_works: |
        A few local identities have melted nine gates away. A compiler works in the same way.
skills:
  - id: simplify-a-circuit
    title: Simplifier un circuit
    en: {title: Simplifying a circuit}
questions:
  - id: count-the-eighths
    kind: number
    draw: {a: 2..7, b: 2..5}
    key: mod(a + 2*b, 8)
    prompt: |
      Un circuit enchaîne <<a>> fois `t` et <<b>> fois `s` sur un qubit. Quel est le plus petit nombre de `t` qui fasse la même chose ?
    explanation: |
      Un `s` vaut deux `t`, et huit `t` font un tour complet. Il en reste <<key>>.
    en:
      prompt: |
        A one-qubit circuit has <<a>> `t` gates and <<b>> `s` gates, and no other. What is the smallest number of `t` gates that does the same?
      explanation: |
        One `s` is two `t` gates, and eight `t` gates make a whole turn. That leaves <<key>>.
