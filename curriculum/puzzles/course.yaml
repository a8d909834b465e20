# yaml-language-server: $schema=../schemas/course.schema.json
format_version: 2
id: puzzles
language: fr
title: Énigmes
unlocked: true
en:
  title: Puzzles
