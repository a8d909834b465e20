run-power-too-large = Ligne { $line } : cette puissance dépasse la limite de { $limit }, au-delà de laquelle les arrondis fausseraient le résultat. Prends-en une plus petite.
run-endless-loop = La boucle de la ligne { $line } ne se termine pas dans la limite de { $limit } étapes. Vérifie que chaque tour peut changer le bit qu'elle teste.
