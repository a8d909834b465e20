"""Drawing questions, and grading their answers."""
