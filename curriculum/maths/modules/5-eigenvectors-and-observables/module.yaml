# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 5
title: Vecteurs propres et observables
summary: |
  Une matrice ne fait que multiplier ses vecteurs propres. Pour une porte, le facteur est une phase, qu'un contrôle rend visible. Pour une observable, c'est un résultat de mesure, et ⟨v|A|v⟩ en est la moyenne.
en:
  title: Eigenvectors and observables
  summary: |
    A matrix only multiplies its eigenvectors. For a gate the factor is a phase, which a control makes visible. For an observable it is a result of measurement, and ⟨v|A|v⟩ is their mean.
