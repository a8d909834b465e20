# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 1
title: Le nombre i
concept: |
  Ce cours suppose les mathématiques du lycée et les trois premiers modules du cours de base. Il t'apprend à calculer ce que tu as vu dans les circuits.

  Multiplier par −1 fait faire un demi-tour à la droite des nombres : 3 part en −3. Existe-t-il une multiplication qui, faite deux fois, donne ce demi-tour ? Sur la droite, non : aucun carré n'est négatif. Mais dans le plan, un quart de tour fait l'affaire. On appelle $i$ le nombre qui le réalise :

  $$i^2 = -1$$

  Un **nombre complexe** s'écrit $a + bi$. C'est le point du plan d'abscisse $a$, sa **partie réelle**, et d'ordonnée $b$, sa **partie imaginaire**.

  On additionne partie par partie : $(1 + 2i) + (3 - i) = 4 + i$. On multiplie en développant comme d'habitude, puis en remplaçant $i^2$ par −1 :

  $$(1 + 2i)(3 + i) = 3 + i + 6i + 2i^2 = 1 + 7i$$

  Les amplitudes d'un qubit sont de tels nombres. La porte S multiplie l'amplitude de |1⟩ par $i$ et laisse celle de |0⟩. Que font alors trois portes S à la suite ?
example_circuit: |
  qubit[1] q;
  h q[0];
  s q[0];
  s q[0];
  s q[0];
figure: phase_dial
what_to_observe: |
  Suis l'état porte par porte : l'amplitude de |1⟩ passe par 1/√2, i/√2, −1/√2, puis −i/√2. Chaque S la tourne d'un quart de tour.
promises:
  state: {'0': '1', '1': -i}
explore: |
  Ajoute un quatrième S. Combien en faudrait-il pour obtenir l'effet de Z, et pour obtenir celui de 2 027 portes S ?
en:
  title: The number i
  concept: |
    This course assumes school mathematics and the first three modules of the core course. It puts a calculation behind what you have seen in circuits.

    Multiplying by −1 gives the number line a half turn: 3 goes to −3. Is there a multiplication which, done twice, makes that half turn? Not on the line, where no square is negative. But in the plane, a quarter turn will do. The number that makes it is called $i$:

    $$i^2 = -1$$

    A **complex number** is written $a + bi$. It is the point of the plane that lies $a$ across, its **real part**, and $b$ up, its **imaginary part**.

    You add part by part: $(1 + 2i) + (3 - i) = 4 + i$. You multiply by expanding as usual, then putting −1 in place of $i^2$:

    $$(1 + 2i)(3 + i) = 3 + i + 6i + 2i^2 = 1 + 7i$$

    A qubit's amplitudes are numbers of this kind. The S gate multiplies the amplitude of |1⟩ by $i$ and leaves that of |0⟩ alone. So what do three S gates in a row do?
  what_to_observe: |
    Follow the state gate by gate: the amplitude of |1⟩ goes through 1/√2, i/√2, −1/√2, then −i/√2. Each S gives it a quarter turn.
  explore: Add a fourth S. How many would it take to do what Z does, and to do what 2,027 S gates do?
skills:
  - id: the-number-i
    title: Calculer avec des nombres complexes
    en:
      title: Calculating with complex numbers
questions:
  - id: predict
    kind: state
    before: true
    circuit: example
    prompt: Quel état ce circuit prépare-t-il ?
    explanation: 'H donne deux amplitudes égales, puis celle de |1⟩ est multipliée par i³ = −i : l''état est <<key>>.'
    en:
      prompt: What state does this circuit prepare?
      explanation: 'H gives two equal amplitudes, then that of |1⟩ is multiplied by i³ = −i: the state is <<key>>.'
  - id: product
    kind: number
    draw:
      a: 1..3
      b: [-2, -1, 1, 2]
      m: 1..3
      n: [-1, 1, 3]
    let:
      z: a + b*i
      w: m + n*i
    prompt: Calcule (<<z>>) × (<<w>>).
    key: z*w
    slips:
      - answer: key + 2*b*n
        belief: i_squared_is_one
        why: 'Tu as compté i² = 1. C''est −1 : le produit des parties imaginaires se soustrait.'
        en:
          why: 'You took i² for 1. It is −1: the product of the imaginary parts is subtracted.'
      - answer: a*m + b*n*i
        belief: multiply_part_by_part
        why: 'On additionne partie par partie, mais un produit se développe : il a quatre termes.'
        en:
          why: 'Sums go part by part, but a product must be expanded: it has four terms.'
    explanation: |
      La partie réelle est <<a*m>> − (<<b*n>>), car i² = −1 ; la partie imaginaire est <<a*n>> + (<<b*m>>). Le produit vaut <<key>>.
    en:
      prompt: Work out (<<z>>) × (<<w>>).
      explanation: |
        The real part is <<a*m>> − (<<b*n>>), since i² = −1; the imaginary part is <<a*n>> + (<<b*m>>). The product is <<key>>.
  - id: power
    kind: number
    draw:
      n: 5..28
    prompt: Que vaut i à la puissance <<n>> ?
    key: i^n
    explanation: |
      Quatre quarts de tour ramènent à 1. Seul compte le reste de <<n>> divisé par 4, soit <<mod(n, 4)>> : on obtient <<key>>.
    en:
      prompt: What is i to the power <<n>>?
      explanation: |
        Four quarter turns come back to 1. Only the remainder of <<n>> divided by 4 counts, which is <<mod(n, 4)>>: that gives <<key>>.
