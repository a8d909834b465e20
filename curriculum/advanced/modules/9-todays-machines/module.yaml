# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 9
title: Les machines d'aujourd'hui
summary: |
  Tu sais plier un circuit aux contraintes d'une vraie puce, avec ses portes natives et ses voisins imposés. Tu sais aussi tirer parti de circuits courts : estimer une valeur moyenne, simuler une évolution pas à pas, et régler des angles pour abaisser une énergie ou améliorer une coupe. C'est la fin de ce cours. Reprends tes circuits préférés sur le simulateur bruité ou sur une vraie machine, et regarde lesquels résistent.
en:
  title: Today's machines
  summary: |
    You can fit a circuit to the constraints of a real chip, with its native gates and its fixed neighbours. You can also make the most of short circuits: estimate an expectation value, simulate an evolution step by step, and tune angles to lower an energy or improve a cut. This is the end of the course. Take your favourite circuits to the noisy simulator or to a real machine, and see which ones hold up.
