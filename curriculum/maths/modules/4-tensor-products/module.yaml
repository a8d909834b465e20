# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 4
title: Produits tensoriels
summary: |
  Le produit tensoriel assemble des états et des portes, `q[0]` à droite. Une porte contrôlée n'en est pas un, et c'est ce qui lui permet d'intriquer. Un état de deux qubits est un produit exactement quand ad = bc.
en:
  title: Tensor products
  summary: |
    The tensor product puts states and gates together, with `q[0]` on the right. A controlled gate is not one, and that is what lets it entangle. A state of two qubits is a product exactly when ad = bc.
