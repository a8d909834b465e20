# yaml-language-server: $schema=course.schema.json
format_version: 2
# L'historique des élèves est rangé sous cet identifiant : garde-le une fois qu'ils ont commencé.
id: mon-cours
title: Mon cours
language: fr
# Chaque dossier de modules/ est un module : son module.yaml, et un fichier par leçon.
