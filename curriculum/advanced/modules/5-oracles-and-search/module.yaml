# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 5
title: Oracles et recherche
summary: |
  Tu sais changer un calcul en signe, faire apparaître la symétrie cachée d'une fonction avec l'algorithme de Simon, régler le nombre de tours de Grover, résoudre une formule logique et amplifier le succès d'un circuit quelconque. Le module suivant apporte l'outil qui révèle les périodes : la transformée de Fourier.
en:
  title: Oracles and search
  summary: |
    You can turn a calculation into a sign, bring out a function's hidden symmetry with Simon's algorithm, set the number of Grover rounds, solve a logical formula and amplify the success of any circuit. The next module brings the tool that reveals periods: the Fourier transform.
