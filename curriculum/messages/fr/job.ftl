## Any job

job-unknown = Tu n'as pas de tâche « { $id } ». Liste tes tâches pour retrouver son identifiant.
job-under-way = Le calcul continue. Redemande cette tâche dans un instant.
job-cancelled = Cette tâche a été annulée.
job-deadline = Ce circuit a dépassé la limite de { $seconds } secondes et a été arrêté. Prends moins de qubits, de portes ou de tirs : chaque qubit de plus double le travail.
job-memory = Ce circuit a dépassé la limite de { $gibibytes } Gio de mémoire et a été arrêté. Prends moins de qubits, ou fais moins de mesures avant la fin.
job-given-up = Cette tâche a été interrompue plusieurs fois, puis abandonnée. Cela ne dit rien de ton circuit, et rien n'est perdu. Soumets-le de nouveau.
job-lost = Cette tâche a disparu de la file avant de se terminer. Soumets-la de nouveau ; si elle visait une vraie machine, regarde d'abord ton compte IBM.

## A real device

job-hardware-accepted = Ton circuit est en route vers IBM, où l'attente peut durer des minutes ou des heures. L'envoi prend quelques secondes ; tu pourras ensuite fermer la conversation, et redemander cette tâche plus tard pour voir le résultat.
job-not-followed = Cette tâche est enregistrée et se trouve peut-être déjà chez IBM : ne l'envoie pas une seconde fois. Une fois le problème suivant réglé, `quantum-tutor job { $id }` la reprend. { $cause }
job-wrong-not-sent = Cette réponse n'est pas encore juste : elle n'a pas été envoyée, et ton quota est intact. Corrige-la d'abord.
job-ungraded-not-sent = Cette réponse n'a pas encore de verdict : elle n'a pas été envoyée, et ton quota est intact. Suis cette tâche, puis redemande la machine si elle réussit.
job-preparing = Le circuit est en cours de préparation et d'envoi à IBM.
job-unconfirmed = IBM n'a pas confirmé la réception de la tâche : on ne sait pas si elle existe. Elle est recherchée, et ne sera pas envoyée une seconde fois.
job-in-line = La tâche attend son tour sur { $device }.
job-on-device = La tâche s'exécute sur { $device }.
job-cancelling = L'annulation est en cours chez IBM. Si le résultat est arrivé avant, il sera gardé.
job-cancel-once-found = Elle sera annulée dès qu'elle sera retrouvée.
job-not-sent = La tâche n'a pas pu être envoyée, et ton quota est intact. { $reason }
job-stays-unknown = On ne sait pas si IBM a reçu cette tâche : il ne l'a jamais confirmé, et ne la liste pas. Elle n'a pas été envoyée une seconde fois. Avant de recommencer, cherche l'étiquette { $tag } parmi tes tâches sur https://quantum.cloud.ibm.com.
job-failed-at-ibm = La tâche a échoué chez IBM. Sa raison : « { $reason } ». Le simulateur `noisy` peut te montrer un résultat comparable.
job-cancelled-at-ibm = La tâche a été annulée du côté d'IBM. Tu peux renvoyer le circuit, ou l'exécuter sur `noisy`.
job-ibm-reason = Raison donnée par IBM : « { $reason } ».
job-setback = { $reason } Cette tâche n'est pas perdue, et reprendra d'elle-même : ne la renvoie pas.
job-old-news = C'était il y a { $minutes } minutes. Redemande, avec quelques secondes d'attente, pour des nouvelles fraîches.
job-no-key-here = Elle ne peut pas avancer pour l'instant : aucun Quantum Tutor en marche n'a le compte IBM avec lequel elle a été demandée. Lance `quantum-tutor worker` là où cette clé est définie, ou donne la clé à ce programme.
job-interrupted = Son suivi a été interrompu plusieurs fois, et va reprendre. Si cela dure, cherche l'étiquette { $tag } parmi tes tâches sur https://quantum.cloud.ibm.com.
job-not-listed = IBM ne la trouve pas pour l'instant ; la question lui sera reposée.
job-result-late = IBM l'a terminée, mais son résultat n'est pas encore lisible. Il sera redemandé.
job-result-unreadable = IBM a exécuté cette tâche, mais son résultat n'a pas pu être lu, malgré de nombreux essais. Renvoyer le circuit coûterait encore du quota : cherche d'abord `{ $id }` parmi tes tâches sur https://quantum.cloud.ibm.com.
job-cancel-failed = L'annulation de `{ $id }` chez IBM n'a pas encore abouti, et sera retentée. { $reason }
job-twin-left = IBM détient aussi un double de cette tâche, `{ $id }`, qui n'a pas pu être annulé. Annule-le sur https://quantum.cloud.ibm.com, sinon il risque d'entamer ton quota.

## Backends and account

job-backend-local = Un simulateur idéal, sur cet ordinateur. Il accepte jusqu'à 256 qubits si toutes les portes sont de Clifford.
job-backend-noisy = Un simulateur avec le bruit d'une vraie machine IBM. Ne demande aucun compte.
job-ibm-slow = IBM n'a pas encore répondu. Redemande dans un instant ; les simulateurs fonctionnent en attendant.
job-client-stopped = Le programme qui parle à IBM s'est arrêté, ou a mis trop de temps. Réessaie dans un instant.
job-no-devices = Ton instance IBM ne donne accès à aucune machine pour l'instant. Réessaie plus tard.
job-device-offline = Hors service pour l'instant.
job-account-works = Ton compte IBM fonctionne.
job-account-quota = Il te reste { $left } s sur ses machines, sur { $limit } s.
job-account-paid = Son instance est payante : rien n'y est envoyé sans `QUANTUM_TUTOR_ALLOW_PAID=1`.
job-account-spent = Son quota est épuisé pour l'instant : utilise le simulateur `noisy` jusqu'à son renouvellement.
