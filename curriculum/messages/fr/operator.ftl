operator-none = Ce circuit n'a pas de matrice : `{ $code }`, ligne { $line }, mesure, réinitialise ou dépend d'une mesure avant la fin. Ne garde que les portes et les mesures finales, ou regarde ses résultats avec `run_circuit`.
operator-reset-ignored = Un `reset` placé avant toute porte ne fait que préparer |0⟩ : il est laissé de côté ici.
operator-in-first = Dans le premier circuit (`circuit`) : { $message }
operator-in-second = Dans le second circuit (`other`) : { $message }
operator-sizes-differ = Le premier circuit a { $first ->
    [one] { $first } qubit
   *[other] { $first } qubits
} et le second { $second } : ce n'est donc pas le même opérateur. Voici leur comparaison, une fois le plus petit complété par des qubits inutilisés.
operator-same = Les deux circuits ont la même matrice, mesures finales mises à part : ils font la même chose à tout état.
operator-same-up-to-phase = Les deux circuits font la même chose à tout état, mesures finales mises à part. La matrice du second est celle du premier avec une phase globale de { $angle }, qu'aucune mesure ne peut voir. Elle ne compterait que sous un contrôle.
operator-same-clifford = Les deux circuits font la même chose à tout état, aux mesures finales et à une phase globale près.
operator-differ = Les deux circuits diffèrent, même quand tous les qubits partent de 0.
operator-same-from-zero = Les deux circuits donnent le même état quand tous les qubits partent de 0, mais pas pour toute entrée : l'un ne peut pas remplacer l'autre dans un circuit plus grand.
operator-outputs = À partir de { $input }, le premier donne { $output } et le second { $other }.
operator-wide-outputs = Ils donnent des états différents à partir de { $input }. Sur autant de qubits, ces états ne sont pas écrits.
operator-phases = Seules des phases relatives diffèrent : une mesure immédiate ne le montrerait pas, mais d'autres portes le révéleraient.
operator-tiny = L'écart est minuscule : un angle a peut-être été arrondi, comme 1.5708 pour `pi/2`.
