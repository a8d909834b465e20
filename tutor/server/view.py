"""The page's workbench as an MCP App: a view that a chat client shows beside a tool's result."""

from mcp import types

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.web.documents import chat_document
from workers.refusal import Json

EXTENSION = "io.modelcontextprotocol/ui"
URI = "ui://quantum-tutor/workbench.html"
APP_ONLY = {"preview_circuit"}

_MEDIA_TYPE = "text/html;profile=mcp-app"
_SHOWN = {"get_lesson", "check_exercise", "run_circuit", "visualize", "get_question"}


def tool_meta(name: str) -> Json | None:
    """Given to every client: one without Apps passes over it."""
    if name in APP_ONLY:
        return {"ui": {"visibility": ["app"]}}
    return {"ui": {"resourceUri": URI}} if name in _SHOWN else None


def resource() -> types.Resource:
    return types.Resource(uri=URI, name="workbench", title=say("web-view-title"), mime_type=_MEDIA_TYPE)


def contents(caller: Caller) -> types.TextResourceContents:
    text = chat_document(caller.language)
    return types.TextResourceContents(uri=URI, mime_type=_MEDIA_TYPE, text=text, _meta={"ui": {"prefersBorder": True}})
