## The account

ibm-no-account = Aucun compte IBM Quantum n'a été trouvé sur cet ordinateur. Crées-en un gratuitement sur https://quantum.cloud.ibm.com, avec une instance du forfait Open et une clé d'API. Mets la clé dans la variable d'environnement `QISKIT_IBM_TOKEN`, ou enregistre-la avec `QiskitRuntimeService.save_account` de Qiskit ; ne la colle jamais dans une conversation. En attendant, le simulateur `noisy` imite le bruit d'une vraie machine, sans compte.
ibm-damaged-account = Le compte IBM est illisible : le fichier `{ $path }` est abîmé ou d'un ancien format, ou bien `QISKIT_IBM_CHANNEL` a une valeur inconnue. Renomme ce fichier et enregistre à nouveau ton compte, ou mets ta clé dans `QISKIT_IBM_TOKEN`.
ibm-quoted-key = Ta clé IBM a été enregistrée entre guillemets ou entre accolades. Enregistre-la à nouveau sans ces signes.
ibm-login-failed = La connexion à IBM a échoué. Soit IBM refuse ta clé (incomplète, expirée ou supprimée), soit son service d'identification est en panne. Vérifie la clé sur https://quantum.cloud.ibm.com ; si elle est bonne, réessaie plus tard. En attendant, le simulateur `noisy` fonctionne.
ibm-unknown-instance = Ta clé IBM ne donne pas accès à l'instance `{ $name }`. Corrige ou retire ce nom dans `QISKIT_IBM_INSTANCE` ou dans ton compte enregistré.
ibm-no-instance = Ton compte IBM n'a aucune instance, ou aucune qui corresponde à la région, aux forfaits et aux étiquettes enregistrés avec lui. Crées-en une avec le forfait Open, qui est gratuit, sur https://quantum.cloud.ibm.com.
ibm-paid = Ton instance IBM est payante, ou IBM n'a pas indiqué qu'elle est gratuite : rien n'a été envoyé. Prends une instance du forfait gratuit Open, ou règle `QUANTUM_TUTOR_ALLOW_PAID=1` si tu acceptes de payer.
ibm-quota-units = Unités de ressources restantes : { $left } sur { $limit }.
ibm-quota-spent = Ton temps sur les machines d'IBM est épuisé pour l'instant : rien n'a été envoyé. Ta consommation figure sur https://quantum.cloud.ibm.com. D'ici son renouvellement, le simulateur `noisy` imite le bruit d'une vraie machine.

## The service

ibm-no-answer = IBM n'a pas répondu : le réseau est coupé, ou son service est lent ou en panne. Réessaie plus tard.
ibm-busy = Le service d'IBM est surchargé ou en panne (HTTP { $status }). Réessaie plus tard.
ibm-unreadable = La réponse d'IBM est inutilisable ({ $kind }). Réessaie plus tard ; si cela dure, vérifie que ta clé donne toujours accès à la même instance et à la même machine.
ibm-forbidden = IBM a refusé la demande (HTTP { $status }). Vérifie ton instance et tes droits d'accès sur https://quantum.cloud.ibm.com.
ibm-rejected = IBM a refusé la tâche (HTTP { $status }) : aucun temps n'a été dépensé. Sa raison : « { $reason } ». Tu peux toujours lancer le circuit sur `noisy`.
ibm-rejected-for-quota = IBM a refusé la tâche, comme il le fait quand ton temps est épuisé. Sa raison : « { $reason } ». D'ici le renouvellement de ton quota, le simulateur `noisy` imite le bruit d'une vraie machine.
ibm-unknown-job = IBM ne connaît pas la tâche `{ $job }` : elle a peut-être été supprimée. Cherche-la sur https://quantum.cloud.ibm.com avant de renvoyer le circuit.
ibm-no-reason = IBM n'a pas donné de raison.

## The circuit and the device

ibm-no-measurement = Ce circuit ne garde aucune mesure dans ses bits : une vraie machine n'aurait rien à rapporter, et rien n'a été envoyé. Déclare des bits et termine par une mesure, par exemple `c = measure q;`.
ibm-loop = Ligne { $line } : cette boucle peut se répéter aussi longtemps que les mesures le décident, et les machines d'IBM exécutent `if`, mais pas une telle boucle. Rien n'a été envoyé. Écris quelques essais dans une boucle `for`, avec les portes sous un `if` et la mesure après lui, ou lance le circuit sur `noisy`.
ibm-measurement-in-if = Ligne { $line } : cette mesure ou ce `reset` n'a lieu que selon une mesure antérieure, et les machines d'IBM n'exécutent que des portes dans un `if`. Rien n'a été envoyé. Sors cette instruction de la condition (pour ramener à 0 un qubit mesuré, un `x` sous un `if` suffit), ou lance le circuit sur `noisy`.
ibm-too-much-logic = Ligne { $line } : les calculs sur les bits mesurés sont trop gros pour devenir les conditions d'une machine (la limite est de { $limit } bits pour une valeur, moins s'il y en a beaucoup). Rien n'a été envoyé. Teste moins de bits à la fois, ou lance le circuit sur `noisy`.
ibm-unknown-device = Ton instance IBM n'a aucune machine de ce nom. Choisis parmi { $names }, ou n'en nomme aucune pour avoir la moins chargée.
ibm-device-offline = `{ $device }` est hors service pour le moment : rien n'a été envoyé. Ne nomme aucune machine pour avoir la moins chargée de celles qui fonctionnent.
ibm-no-device = Aucune machine de ton instance IBM n'est en service pour le moment : rien n'a été envoyé. Réessaie plus tard, ou utilise `noisy`.
ibm-too-many-qubits = Ce circuit a { $count } qubits, et la limite sur `{ $device }` est de { $limit }. Rien n'a été envoyé. Prends moins de qubits, ou une machine plus grande si tu en as une.
ibm-too-many-shots = La limite sur `{ $device }` est de { $limit } tirs : rien n'a été envoyé. Demandes-en moins.
ibm-no-control-flow = Ce circuit agit selon ce qu'il vient de mesurer (`if`), ce que `{ $device }` ne sait pas faire. Rien n'a été envoyé. Choisis une autre machine, remplace la condition par une porte contrôlée, ou lance le circuit sur `noisy`.
ibm-cannot-transpile = Ce circuit n'a pas pu être traduit pour `{ $device }` : rien n'a été envoyé. La raison donnée par Qiskit : « { $reason } ». Essaie une autre machine, ou `noisy`.

## The result

ibm-fidelity = Les résultats de la machine suivent les probabilités idéales avec une fidélité de { $fidelity } (100 % : identiques ; 0 % : rien en commun).
ibm-impossible = { $count ->
        [one] Un tir ({ $share }) a donné `{ $example }`, un résultat
       *[other] { $count } tirs ({ $share }) ont donné des résultats, comme `{ $example }`,
    } que le circuit idéal ne donne jamais. Ce ne peut pas être le hasard : c'est du bruit, dû à une porte imparfaite, à un qubit qui a perdu son état ou à un bit mal lu.
ibm-chance = Même sur une machine parfaite, le hasard ferait varier le compte du résultat le plus probable d'environ { $spread } sur { $shots }.
ibm-few-shots = Ce circuit a beaucoup de résultats possibles pour un échantillon de { $shots } : même une machine parfaite perdrait de la fidélité, par le seul hasard. Avec plus de tirs, tu distinguerais le hasard du bruit.
ibm-within-chance = Aucun écart ne dépasse ici ce que le hasard explique.
ibm-light-noise = Le bruit est léger : on reconnaît nettement le résultat de ton circuit.
ibm-strong-noise = Le bruit est fort, même s'il reste une partie du résultat de ton circuit. Il vient de la machine et ne rend pas ton circuit faux.
ibm-drowned = Le bruit cache l'essentiel du résultat de ton circuit. Il vient de la machine et ne rend pas ton circuit faux.
ibm-depth = { $count ->
        [0] Sans porte à plusieurs qubits, la plupart des erreurs viennent de la lecture des qubits.
        [one] Les erreurs s'accumulent avec la profondeur, surtout à cause des portes à plusieurs qubits : ce circuit n'en a qu'une.
       *[other] Les erreurs s'accumulent avec la profondeur, surtout à cause des portes à plusieurs qubits : ce circuit en a { $count }, et la machine doit parfois en ajouter pour rapprocher des qubits éloignés.
    }
ibm-no-ideal = Ces résultats viennent d'une vraie machine, sans résultat idéal auquel les comparer. Les plus rares peuvent être du bruit.
ibm-too-large-to-compare = Au-delà de { $limit } qubits, le circuit n'est pas simulé : il n'y a donc ni probabilités idéales ni fidélité.
ibm-cannot-compare = Le circuit n'a pas pu être simulé : il n'y a donc ni probabilités idéales ni fidélité. { $reason }
ibm-estimated = Les mesures de ce circuit peuvent se dérouler de trop de façons pour les suivre toutes : les probabilités idéales et la fidélité sont des estimations.
