"""The two failures that are not a definite no. Each has a message for the learner."""


class _Setback(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class Unreachable(_Setback):
    """No usable answer: try again later. After a submission, a job may exist all the same."""


class NotSent(_Setback):
    """A submission that certainly made no job, and that may work later."""
