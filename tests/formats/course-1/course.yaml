format_version: 1
# Learners' history is filed under this id: keep it once they have begun.
id: my-course
title: My course
language: en
# Each file of modules/ is one module.
