"""What can be wrong with a learner's Python."""

from curriculum.catalogue import say
from workers.program.program import Site
from workers.refusal import Notice, quoted


class PythonError(Exception):
    """An error or a warning. Its code is its catalogue key, less the topic.

    With no site, it takes that of the call at hand. `suggestion` is code that the message quotes; `near` is a
    likely name, offered after the message.
    """

    def __init__(self, key: str, site: Site | None = None, /, *, near: str | None = None, **values: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.site = site
        self.near = near
        self.values = values

    def notice(self) -> Notice:
        assert self.site is not None
        values = {name: quoted(value, 160) if isinstance(value, str) else value for name, value in self.values.items()}
        message = say(self.key, **values)
        if self.near:
            message = f"{message} {say('qasm-did-you-mean', suggestion=quoted(self.near))}"
        suggestion = self.near or values.get("suggestion")
        code = self.key.partition("-")[2].replace("-", "_")
        return self.site.notice(code, message, None if suggestion is None else str(suggestion))


class PythonLimitError(PythonError):
    """A limit is passed."""
