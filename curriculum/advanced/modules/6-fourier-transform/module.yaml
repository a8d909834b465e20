# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 6
title: Transformée de Fourier
summary: |
  Tu sais écrire un nombre dans des phases avec la transformée de Fourier, le relire avec son inverse, faire apparaître une période et additionner sans retenue. Le module suivant s'en sert pour mesurer des phases inconnues, puis pour factoriser un nombre avec l'algorithme de Shor.
en:
  title: Fourier transform
  summary: |
    You can write a number into phases with the Fourier transform, read it back with the inverse, bring out a period and add with no carries. The next module uses all this to measure unknown phases, and then to factor a number with Shor's algorithm.
