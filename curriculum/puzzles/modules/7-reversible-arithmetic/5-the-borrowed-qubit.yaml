# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 5
title: Le qubit emprunté
concept: |
  Pour faire le ET de trois bits avec des Toffoli, il faut un qubit de brouillon. Tu n'en as plus de propre. Ton voisin te prête le sien, déjà couvert de ses calculs, et compte le retrouver tel quel.
en:
  title: The borrowed qubit
  concept: |
    To take the AND of three bits with Toffolis, you need a qubit for rough work. You have no clean one left. Your neighbour lends you theirs, already covered in their own working, and expects it back just as it was.
exercises:
  - id: 7-5-a
    prompt: |
      Sur cinq qubits, inverse q[3] quand q[0], q[1] et q[2] valent tous 1. q[4] est dans un état inconnu et doit finir inchangé, comme les trois entrées. Utilise **quatre `ccx` au plus**, et aucune autre porte. Tes boucles, tes modificateurs et tes propres portes comptent pour les portes simples qu'ils remplacent.

      Le circuit doit être juste pour toute entrée, superpositions comprises, à une phase globale près : n'en prépare aucune. Ne fais ni `reset` ni mesure avant la fin. Une mesure compte comme faite à la fin quand plus rien n'agit sur son qubit, et qu'aucune porte ni mesure ne dépend de son résultat.
    hint: |
      Pour peser un chat qui ne tient pas en place, on se pèse avec lui, puis sans lui.
    hints:
      - |
        Appelle a, b, c les entrées et d la valeur de q[4]. Si tu fais comme si d valait 0, qu'ajoutes-tu en trop à q[3] ?
      - |
        Tu ajoutes c·(d ⊕ ab) au lieu de abc. Ajoute c·d une seconde fois, et il s'efface.
      - |
        Alterne deux portes, deux fois : ab vers q[4], puis q[2] et q[4] vers q[3].
    starter: |
      qubit[5] q;

      ___ // fr: À toi de jouer. // en: Your move.
    solution: |
      ccx q[0], q[1], q[4];
      ccx q[2], q[4], q[3];
      ccx q[0], q[1], q[4];
      ccx q[2], q[4], q[3];
    explanation: |
      q[3] reçoit c·(d ⊕ ab), puis c·d une fois q[4] rétabli. Les deux c·d s'annulent, et il reste abc.
    why_it_works: |
      Tu ne lis pas la valeur du qubit emprunté, mais son **changement**. N'importe quel qubit inoccupé peut donc servir de brouillon.
    other_solutions:
      - |
        ccx q[0], q[4], q[3];
        ccx q[1], q[2], q[4];
        ccx q[0], q[4], q[3];
        ccx q[1], q[2], q[4];
    wrong_answers:
      - misconception: borrowed-qubit-is-zero
        diagnosis: missing_gate
        circuit: |
          ccx q[0], q[1], q[4];
          ccx q[2], q[4], q[3];
          ccx q[0], q[1], q[4];
        message: |
          Ton circuit n'est juste que si q[4] part de 0. Sinon, sa valeur se glisse dans le résultat.
        en:
          message: |
            Your circuit is right only if q[4] starts at 0. Otherwise its value creeps into the result.
      - note: The borrowed qubit is not given back as it was.
        diagnosis: missing_gate
        circuit: |
          ccx q[2], q[4], q[3];
          ccx q[0], q[1], q[4];
          ccx q[2], q[4], q[3];
    criteria:
      qubits: 5
      unitary: ctrl(3) @ x q[0], q[1], q[2], q[3];
      rules: {no_reset: true, measure_last: true, allowed_gates: [ccx], max_gates: {ccx: 4}}
    en:
      prompt: |
        On five qubits, flip q[3] when q[0], q[1] and q[2] are all 1. q[4] is in an unknown state and must end unchanged, like the three inputs. Use **four `ccx` gates at most**, and no other gate. Loops, modifiers and gates of your own count as the plain gates that they stand for.

        The circuit must be right for every input, superpositions included, up to a global phase: do not prepare one. Do not reset or measure before the end. A measurement counts as coming at the end when nothing more acts on its qubit, and no gate or measurement depends on its result.
      hint: |
        To weigh a cat that will not keep still, you weigh yourself with it and then without it.
      hints:
        - |
          Call the inputs a, b, c and the value of q[4] d. If you act as though d were 0, what extra term do you add to q[3]?
        - |
          You add c·(d ⊕ ab) instead of abc. Add c·d a second time, and it is erased.
        - |
          Alternate two gates, twice over: ab onto q[4], then q[2] and q[4] onto q[3].
      explanation: |
        q[3] receives c·(d ⊕ ab), and then c·d once q[4] is restored. The two c·d terms cancel, and abc is left.
      why_it_works: |
        You read not the value of the borrowed qubit but its **change**. So any idle qubit can serve for rough work.
skills:
  - id: borrow-a-qubit
    title: Calculer sur un qubit emprunté
    en: {title: Computing on a borrowed qubit}
questions:
  - id: read-the-change
    kind: state
    draw: {a: [x, z], d: [x, z, h]}
    circuit: |
      <<a>> q[0];
      <<d>> q[1];
      cx q[1], q[2];
      cx q[0], q[1];
      cx q[1], q[2];
      cx q[0], q[1];
    prompt: |
      Quel état ce circuit prépare-t-il ?
    explanation: |
      q[2] reçoit q[1] avant et après son changement : il ne garde que q[0], et q[1] est rétabli. D'où <<state:ket>>.
    en:
      prompt: |
        What state does this circuit prepare?
      explanation: |
        q[2] receives q[1] before and after its change, so it keeps only q[0], and q[1] is restored. Hence <<state:ket>>.
