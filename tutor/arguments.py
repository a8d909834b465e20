"""Arguments that arrive in several forms, read into one. A reader raises `ValueError` for what it cannot read."""

import json
import re
from collections import defaultdict
from typing import Any

_LONGEST_TEXT = 10_000_000
_LONGEST_INPUT = 20_000
_MOST_INPUTS = 1000

_NUMPY = re.compile(r"np\.\w{1,12}\(([^()]*)\)")
_DICTIONARY = re.compile(r"\{([^{}]*)\}")
_COUNT = re.compile(
    r"""\s*+(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<bare>\([^()]*\)|[\w|>⟩ ]++))\s*+[:=]\s*+
    (?P<value>(?:0,\d++|\d++,\d\d?)(?=\s*+[%;]|[^\S\n]*+(?:\n|\Z))  # A decimal comma, which `1,024` may not be.
        |[-+]?(?:\d++\.?\d*+|\.\d++)(?:e[-+]?\d++)?)
    (?P<percent>\s*+%)?[^\S\n]*+(?:[,;\n]|\Z)""",
    re.VERBOSE | re.IGNORECASE,
)
_QUOTES = str.maketrans("“”‘’", "\"\"''")


def decoded(value: Any) -> Any:
    """Some clients send objects and arrays as JSON text."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except RecursionError:
        raise ValueError(value) from None


def counts_from_text(value: Any) -> Any:
    """JSON, a Python dictionary as it prints, or one `outcome: number` on each line."""
    if not isinstance(value, str):
        return value
    if len(value) > _LONGEST_TEXT:
        raise ValueError(value)
    text = _NUMPY.sub(r"\1", value.translate(_QUOTES))
    # A sampler's result has its metadata after its counts. Any other second dictionary is a second circuit's.
    dictionaries = _DICTIONARY.findall(text.partition("metadata")[0])
    if len(dictionaries) > 1:
        raise ValueError(value)
    text = (dictionaries[0] if dictionaries else text).strip()
    counts: dict[str, float] = defaultdict(float)
    position = 0
    while position < len(text):
        if not (pair := _COUNT.match(text, position)):
            raise ValueError(value)
        key = pair["double"] or pair["single"] or pair["bare"] or ""
        counts[key.strip()] += float(pair["value"].replace(",", ".")) / (100 if pair["percent"] else 1)
        position = pair.end()
    return dict(counts)


def inputs_as_text(value: Any) -> Any:
    """A value may be a number, a boolean or a list. Only the circuit tells which type is meant."""
    value = decoded(value)
    if not isinstance(value, dict):
        return value
    inputs = {name: each if isinstance(each, str) else json.dumps(each) for name, each in value.items()}
    if len(inputs) > _MOST_INPUTS or any(len(name) + len(text) > _LONGEST_INPUT for name, text in inputs.items()):
        raise ValueError(value)
    return inputs
