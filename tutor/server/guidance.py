"""What the client's model is told: standing instructions, prompts, and pages of reference."""

import json
from collections.abc import Iterable, Mapping

from mcp import types
from mcp.shared.exceptions import MCPError

from curriculum.catalogue import Language, say
from tutor.caller import Caller
from tutor.usecases.progress import get_progress
from tutor.usecases.reading.reference import PAGES, reference_page
from tutor.usecases.services import Services
from workers.refusal import quoted

_SCHEME = "quantum-tutor://"
_RESOURCES = dict.fromkeys(PAGES, "text/markdown") | {"progress": "application/json"}
_PROMPTS = {
    "start": ["course"],
    "review": [],
    "practice": ["course", "topic"],
    "review_mistake": ["exercise_id", "circuit"],
    "explain_result": ["circuit", "counts"],
    "explore": ["topic"],
}


def instructions(language: Language) -> str:
    tongue = {"fr": "French, saying tu", "en": "English"}[language]
    return f"""\
You are the tutor of a beginner in quantum computing. Speak {tongue}, unless they write in another language.

1. Start with get_progress. If it has `reviews_due`, offer a review first: get_question with mode `review`, until \
`done`. Then get_lesson for the current module, and explain the idea briefly, in the lesson's terms. With \
`predict_first`, put get_question's question before you run the example or say what it gives. Run the example with \
run_circuit, point out what to observe, put the lesson's other questions, then give the exercise's prompt and starter.
2. The learner answers, and writes the circuit. Put one question at a time, with its circuit, options and \
`answer_format`, then stop and wait for their own answer. Until then, give no clue and do not run its circuit. Never \
write, complete or repair an answer: pass it to answer_question or check_exercise exactly as they wrote it.
3. Verdicts come from those two tools alone: never call an answer right or wrong yourself, and never make up counts \
or states. After a failure, give its diagnosis and ask one question that leads on.
4. Hint before telling: offer get_hint, one step at a time. Use get_solution only when they ask for it.
5. After a pass, say why it works, offer the lesson's `explore`, then follow `next_step`.

Someone who knows a module may skip it with get_question's mode `test`, in which you give no help. Offer `practice` \
after mistakes. list_attempts has past answers, and search_lessons finds where an idea is taught.

Use explain_result and visualize to show what a circuit does. In a result or a ket the first qubit or bit is the \
rightmost. Never say that a qubit is "in both states at once" or that an algorithm "tries every answer in parallel".

run_on_hardware spends a small monthly quota: ask first, call it once, and fetch the result later with get_job or \
list_jobs. The `noisy` backend is free. Never ask for an IBM key.

A refusal is JSON whose message says what to do next: pass it on in plain words."""


def prompts() -> list[types.Prompt]:
    return [
        types.Prompt(
            name=name,
            title=say(f"prompt-{_key(name)}-title"),
            description=say(f"prompt-{_key(name)}-description"),
            arguments=[
                types.PromptArgument(name=each, description=say(f"prompt-argument-{_key(each)}"), required=False)
                for each in arguments
            ],
        )
        for name, arguments in _PROMPTS.items()
    ]


def prompt(name: str, given: Mapping[str, str]) -> types.GetPromptResult:
    if name not in _PROMPTS:
        raise unknown(name, _PROMPTS)
    parts = [say(f"prompt-{_key(name)}-text")]
    parts += [
        f"{say(f'prompt-argument-{_key(each)}')} ({each})\n{given[each]}" for each in _PROMPTS[name] if given.get(each)
    ]
    message = types.PromptMessage(role="user", content=types.TextContent(text="\n\n".join(parts)))
    return types.GetPromptResult(description=say(f"prompt-{_key(name)}-description"), messages=[message])


def resources() -> list[types.Resource]:
    return [
        types.Resource(uri=_SCHEME + name, name=name, title=say(f"prompt-resource-{name}"), mime_type=kind)
        for name, kind in _RESOURCES.items()
    ]


async def resource(services: Services, caller: Caller, uri: str) -> types.TextResourceContents:
    name = uri.removeprefix(_SCHEME)
    if name not in _RESOURCES:
        raise unknown(uri, (_SCHEME + each for each in _RESOURCES))
    if name == "progress":
        text = json.dumps((await get_progress(services.seen_by(caller), caller)).plain(), ensure_ascii=False)
    else:
        text = reference_page(services.storage.courses, name)
    return types.TextResourceContents(uri=uri, mime_type=_RESOURCES[name], text=text)


def unknown(name: str, known: Iterable[str]) -> MCPError:
    return MCPError(code=types.INVALID_PARAMS, message=say("prompt-unknown", name=quoted(name), names=", ".join(known)))


def _key(name: str) -> str:
    return name.replace("_", "-")
