# yaml-language-server: $schema=../schemas/course.schema.json
format_version: 2
id: advanced
language: fr
title: Au-delà de Grover
en:
  title: Past Grover
