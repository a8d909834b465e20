storage-full = Le disque qui contient { $path } est plein ({ $detail }). Rien n'a été écrit à moitié. Libère de la place, puis réessaie.
storage-read-only = Impossible d'ouvrir { $path } en écriture : ce fichier ou son dossier est en lecture seule, ou n'est pas ce qu'il devrait être ({ $detail }). Rien n'a été écrit à moitié. Corrige ses droits, ou indique un autre dossier dans QUANTUM_TUTOR_HOME, puis réessaie.
storage-locked = Un autre programme garde { $path } verrouillé depuis longtemps ({ $detail }). Rien n'a été écrit à moitié. Ferme ce programme, ou attends qu'il finisse, puis réessaie.
storage-io = Le disque n'a pas pu lire ou écrire { $path } ({ $detail }). Il est peut-être plein ou débranché. Rien n'a été écrit à moitié. Vérifie-le, puis réessaie.
storage-newer = { $path } a été écrit par une version plus récente de Quantum Tutor ({ $detail }), et n'a pas été touché. Mets Quantum Tutor à jour pour l'utiliser.
storage-damaged = La base de données { $path } est endommagée ({ $detail }). Elle n'a été ni supprimée ni remplacée. Pour continuer, renomme-la, puis restaure ton dernier export avec `quantum-tutor admin import FICHIER`.
