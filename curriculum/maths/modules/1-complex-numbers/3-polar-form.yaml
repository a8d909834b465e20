# yaml-language-server: $schema=../../../schemas/lesson.schema.json
id: 3
title: Forme polaire et phase
concept: |
  Pour situer un point du plan, on peut donner sa distance à l'origine et sa direction. Le point du cercle de rayon 1 situé à l'angle $\varphi$, compté en radians dans le sens inverse des aiguilles d'une montre, se note

  $$e^{i\varphi} = \cos\varphi + i\sin\varphi$$

  Ainsi $e^{i\pi/2} = i$ et $e^{i\pi} = -1$. Tout nombre complexe s'écrit alors $z = r\,e^{i\varphi}$ : $r$ est son module, et $\varphi$ sa **phase**. Par exemple $1 + i = \sqrt{2}\,e^{i\pi/4}$. Ajouter un tour complet, $2\pi$, ne change rien.

  Pourquoi une exponentielle ? Parce que la règle des puissances s'applique :

  $$r\,e^{i\alpha} \times s\,e^{i\beta} = rs\,e^{i(\alpha + \beta)}$$

  Multiplier, c'est **multiplier les modules et ajouter les phases**. Multiplier par $e^{i\varphi}$ fait donc tourner sans changer la longueur, donc sans changer la probabilité. Et conjuguer change le signe de la phase.

  La porte `p(angle)` multiplie l'amplitude de |1⟩ par $e^{i\varphi}$, où $\varphi$ est l'angle donné. Z, S et T en sont les cas $\pi$, $\pi/2$ et $\pi/4$. Que devient l'amplitude après deux de ces portes ?
example_circuit: |
  qubit[1] q;
  h q[0];
  p(pi/3) q[0];
  p(pi/6) q[0];
figure: phase_dial
what_to_observe: |
  Les phases s'ajoutent : π/3 + π/6 = π/2. L'amplitude de |1⟩ finit en i/√2, comme après un seul S, et son module n'a jamais bougé.
promises:
  state: {'0': '1', '1': i}
explore: 'Trouve l''angle d''une troisième porte `p` qui ramène à |+⟩. Il y en a un positif et un négatif : pourquoi ?'
en:
  title: Polar form and phase
  concept: |
    To locate a point of the plane, you can give its distance from the origin and its direction. The point of the circle of radius 1 at the angle $\varphi$, counted anticlockwise in radians, is written

    $$e^{i\varphi} = \cos\varphi + i\sin\varphi$$

    So $e^{i\pi/2} = i$ and $e^{i\pi} = -1$. Any complex number can then be written $z = r\,e^{i\varphi}$, where $r$ is its modulus and $\varphi$ its **phase**. For example, $1 + i = \sqrt{2}\,e^{i\pi/4}$. Adding a whole turn, $2\pi$, changes nothing.

    Why an exponential? Because the rule for powers holds:

    $$r\,e^{i\alpha} \times s\,e^{i\beta} = rs\,e^{i(\alpha + \beta)}$$

    To multiply is to **multiply the moduli and add the phases**. Multiplying by $e^{i\varphi}$ therefore turns a number without changing its length, and so without changing the probability. And taking the conjugate changes the sign of the phase.

    The gate `p(angle)` multiplies the amplitude of |1⟩ by $e^{i\varphi}$, where $\varphi$ is the angle given. Z, S and T are the cases $\pi$, $\pi/2$ and $\pi/4$. What becomes of the amplitude after two such gates?
  what_to_observe: |
    The phases add: π/3 + π/6 = π/2. The amplitude of |1⟩ ends at i/√2, as after a single S, and its modulus never moved.
  explore: 'Find the angle of a third `p` gate that brings back |+⟩. There is a positive one and a negative one: why?'
skills:
  - id: polar-form
    title: Lire et ajouter des phases
    en:
      title: Reading and adding phases
questions:
  - id: predict
    kind: number
    before: true
    circuit: example
    quantity: phase
    prompt: À la fin de ce circuit, quelle est la phase de l'amplitude de |1⟩, en radians ?
    key: arg(amp(1))
    explanation: 'H laisse la phase à 0, puis les deux angles s''ajoutent : π/3 + π/6 = π/2.'
    en:
      prompt: At the end of this circuit, what is the phase of the amplitude of |1⟩, in radians?
      explanation: 'H leaves the phase at 0, then the two angles add: π/3 + π/6 = π/2.'
  - id: phase-of-product
    kind: number
    quantity: phase
    draw:
      u: [1 + i, 1 - i, -1 + i, 2*i, '-3', -i]
      v: [2 + 2*i, -1 - i, 3*i, '-2']
    let:
      z: <<u>>
      w: <<v>>
    prompt: Quelle est la phase du produit (<<z>>) × (<<w>>), en radians ?
    key: arg(z*w)
    explanation: Les facteurs ont pour phases <<arg(z)>> et <<arg(w)>>. Leur somme vaut <<key>>, à un tour près.
    en:
      prompt: What is the phase of the product (<<z>>) × (<<w>>), in radians?
      explanation: The factors have the phases <<arg(z)>> and <<arg(w)>>. Their sum is <<key>>, give or take a whole turn.
  - id: set-a-phase
    kind: circuit
    draw:
      k: [-3, -2, -1, 1, 3]
    let:
      angle: k*pi/4
      z: e^(i*angle)
    prompt: Prépare (|0⟩ + z|1⟩)/√2 sur un qubit, avec z = <<z>>.
    solution: |
      h q[0];
      p(<<angle>>) q[0];
    goal: state
    explanation: z est de module 1 et de phase <<angle>>. H égalise les amplitudes, puis `p` tourne la seconde de cet angle.
    en:
      prompt: Prepare (|0⟩ + z|1⟩)/√2 on one qubit, where z = <<z>>.
      explanation: z has modulus 1 and phase <<angle>>. H makes the amplitudes equal, then `p` turns the second by that angle.
