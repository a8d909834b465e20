# yaml-language-server: $schema=../../module.schema.json
id: 1
title: Pièces et secrets
summary: Tu sais lancer plusieurs pièces quantiques à la fois, et agir sur un qubit sans connaître sa valeur.
