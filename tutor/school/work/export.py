"""A person's own data, as the JSON Lines that `admin import` reads."""

import json
from dataclasses import replace

from eventstore.store import Store
from tutor.admin.log import as_line, whole_log
from tutor.admin.transfer import FORMAT_VERSION
from tutor.domain.answers import name_of
from tutor.domain.events import QuestionAnswered
from tutor.domain.rules import Rules
from tutor.storage.folding import decoded
from tutor.usecases.questions.keys import as_shown
from workers.refusal import Json


async def own_export(store: Store, learner: str, rules: Rules, account: Json) -> str:
    """A question is stored with its key, so it is left out until that may be shown. Its answer is not."""
    events = [event async for event in whole_log(store, learner)]
    shown = set()
    for index, stored in enumerate(events):
        if stored.type == "QuestionAnswered" and isinstance(answered := decoded(stored), QuestionAnswered):
            if rules.hides_key(name_of(answered), answered.assignment_id):
                events[index] = replace(stored, data=as_shown(answered, rules).data())
            else:
                shown.add(answered.question_id)
    lines = [as_line(each) for each in events if each.type != "QuestionAsked" or each.data["question_id"] in shown]
    heading = {"export": {"format_version": FORMAT_VERSION, "events": len(lines), "account": account}}
    return "".join(json.dumps(line) + "\n" for line in [heading | next(iter(lines), {}), *lines[1:]])
