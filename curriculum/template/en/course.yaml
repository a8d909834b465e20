# yaml-language-server: $schema=course.schema.json
format_version: 2
# Learners' history is filed under this id: keep it once they have begun.
id: my-course
title: My course
language: en
# Each folder of modules/ is one module: its module.yaml, and a file for each lesson.
