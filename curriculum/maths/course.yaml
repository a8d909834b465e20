# yaml-language-server: $schema=../schemas/course.schema.json
format_version: 2
id: maths
language: fr
unlocked: true
title: Les mathématiques du quantique
en:
  title: The mathematics of quantum computing
