# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 2
title: Vecteurs et produit scalaire
summary: |
  Un état est un vecteur de norme 1. Le produit scalaire ⟨u|v⟩, où u est conjugué, dit combien de u se trouve dans v, et le carré de son module est la probabilité de trouver u. Mesurer, c'est choisir une base orthonormée.
en:
  title: Vectors and inner products
  summary: |
    A state is a vector of norm 1. The inner product ⟨u|v⟩, in which u is conjugated, says how much of u there is in v, and its squared modulus is the probability of finding u. To measure is to choose an orthonormal basis.
