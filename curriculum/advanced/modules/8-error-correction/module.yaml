# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 8
title: La correction d'erreurs
summary: |
  Tu sais protéger un qubit sans le copier ni le regarder : le répartir sur plusieurs, mesurer des parités qui ne parlent que de l'erreur, puis réparer ou jeter le tir. Corriger X, Y et Z suffit à tout corriger sur un qubit. Tes portes étaient toutefois supposées parfaites ; les vraies ne le sont pas, et il faut alors beaucoup plus de qubits. Le dernier module montre ce qu'on peut faire en attendant.
en:
  title: Error correction
  summary: |
    You can protect a qubit without copying it or looking at it: spread it over several, measure parities that speak only of the error, then repair or throw the shot away. Correcting X, Y and Z is enough to correct anything on one qubit. Your gates were assumed to be perfect, though; real ones are not, and then many more qubits are needed. The last module shows what can be done in the meantime.
