criteria-register-without-read = `read_register` demande aussi `read`, les bits de ce registre qui sont jugés, par exemple `read: [0, 1]`.
criteria-gate-alias = Les règles comptent `{ $name }` sous le nom `{ $plain }` : écris celui-ci.
criteria-gate-unknown = Aucune porte n'est comptée sous le nom `{ $name }` : cette règle ne s'y appliquerait jamais. Prends un nom standard, comme `h`, `cx` ou `ccx`. Les portes qu'une réponse définit comptent pour leur contenu, et une boîte a `max_calls`.
criteria-matrix-size = Une matrice doit être carrée, avec 2, 4, 8… lignes, { $most } au plus.
criteria-real-number = `{ $value }` a une partie imaginaire, et il faut ici un nombre réel.
criteria-matrix-unitary = Cette matrice n'est pas unitaire, même à un facteur commun près : aucun circuit ne pourrait lui correspondre. Ses colonnes doivent être orthogonales et de même longueur.
