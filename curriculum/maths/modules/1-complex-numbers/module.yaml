# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 1
title: Nombres complexes
summary: |
  Un nombre complexe est un point du plan. Le carré de son module donne une probabilité, son angle est une phase. Multiplier, c'est multiplier les modules et ajouter les angles ; et des flèches également réparties sur le cercle s'annulent, ce qui est toute l'interférence.
en:
  title: Complex numbers
  summary: |
    A complex number is a point in the plane. Its squared modulus gives a probability, and its angle is a phase. To multiply is to multiply moduli and add angles; and arrows spread evenly round the circle cancel, which is all that interference is.
