"""The tools, prompts and resources as an MCP server."""

import json
from base64 import b64encode
from collections.abc import Awaitable, Callable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.shared.exceptions import MCPError

from curriculum.catalogue import Language, say, speaking
from curriculum.prose import IMAGE_BYTES
from tutor.caller import Caller
from tutor.failures import storage_refusals
from tutor.replies import Drawing, JobView, LessonResult
from tutor.server import guidance, pictures, view
from tutor.tools import TOOLS
from tutor.usecases.jobs import on_wait
from tutor.usecases.services import Services
from workers import limits
from workers.refusal import Json, Refusal

T = TypeVar("T")
Context = ServerRequestContext[Any]

# Written by scripts/reference.py: working them out from the models would delay every start.
SCHEMAS = Path(__file__).with_name("schemas.json")


@cache
def listed_tools() -> list[types.Tool]:
    schemas = json.loads(SCHEMAS.read_bytes())
    return [
        types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=schemas[tool.name]["arguments"],
            output_schema=schemas[tool.name]["result"],
            _meta=view.tool_meta(tool.name),
            annotations=types.ToolAnnotations(
                read_only_hint=tool.effect == "reads",
                destructive_hint=tool.effect in ("cancels", "spends"),
                idempotent_hint=tool.effect in ("reads", "cancels"),
                open_world_hint=tool.reaches_ibm,
            ),
        )
        for tool in TOOLS.values()
    ]


def build_server(
    services: Services, language: Language, caller_of: Callable[[Context], Caller], picture_folder: Path | None = None
) -> Server[Any]:
    """`language` is that of the standing instructions, which are given before anyone is known.

    `picture_folder` is for a learner's own computer: nobody else can open a path there.
    """

    def listing(whole: Callable[[], T]) -> Callable[[Context, types.PaginatedRequestParams | None], Awaitable[T]]:
        """Every list comes whole, so no cursor is one of ours."""

        async def handler(context: Context, params: types.PaginatedRequestParams | None) -> T:
            with speaking(caller_of(context).language):
                if params and params.cursor:
                    raise MCPError(code=types.INVALID_PARAMS, message=say("prompt-bad-cursor"))
                return whole()

        return handler

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        async def report(seconds: float, job: JobView) -> None:
            await context.session.report_progress(round(seconds, 1), None, job.message)

        on_wait.set(report)
        caller = caller_of(context)
        with speaking(caller.language):
            try:
                return await _called(
                    services.seen_by(caller), caller, params.name, params.arguments or {}, picture_folder
                )
            except Refusal as refusal:
                return types.CallToolResult(content=[_text(refusal.plain())], is_error=True)

    async def get_prompt(context: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        with speaking(caller_of(context).language):
            return guidance.prompt(params.name, params.arguments or {})

    async def read_resource(context: Context, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
        caller = caller_of(context)
        if params.uri == view.URI:
            return types.ReadResourceResult(contents=[view.contents(caller)])
        try:
            with speaking(caller.language), storage_refusals(services.storage.settings.store_file):
                return types.ReadResourceResult(contents=[await guidance.resource(services, caller, params.uri)])
        except Refusal as refusal:
            raise MCPError(code=types.INTERNAL_ERROR, message=refusal.message) from None

    server = Server(
        "quantum-tutor",
        title="Quantum Tutor",
        version=version("quantum-tutor"),
        instructions=guidance.instructions(language),
        on_list_tools=listing(lambda: types.ListToolsResult(tools=listed_tools())),
        on_call_tool=call_tool,
        on_list_prompts=listing(lambda: types.ListPromptsResult(prompts=guidance.prompts())),
        on_get_prompt=get_prompt,
        on_list_resources=listing(
            lambda: types.ListResourcesResult(resources=[*guidance.resources(), view.resource()])
        ),
        on_list_resource_templates=listing(lambda: types.ListResourceTemplatesResult(resource_templates=[])),
        on_read_resource=read_resource,
    )
    server.extensions[view.EXTENSION] = {}
    return server


async def _called(
    services: Services, caller: Caller, name: str, arguments: Json, picture_folder: Path | None
) -> types.CallToolResult:
    if name not in TOOLS:
        raise guidance.unknown(name, TOOLS)
    reply = await TOOLS[name].call(services, caller, arguments)
    if isinstance(reply, Drawing) and reply.format != "text":
        pictures.describe(reply)
        if picture_folder:
            pictures.save(reply, picture_folder)
    text = _text(result := reply.plain())
    if len(text.text) > limits.REPLY_CHARACTERS:
        if name in view.APP_ONLY:
            return types.CallToolResult(content=[], structured_content=result)
        raise Refusal("limit_exceeded", say("argument-reply-size", limit=limits.REPLY_CHARACTERS))
    content: list[types.ContentBlock] = [text]
    if isinstance(reply, Drawing) and reply.png:
        content.append(types.ImageContent(data=reply.png, mime_type="image/png"))
    if isinstance(reply, LessonResult):
        content += _images(services, reply)
    return types.CallToolResult(content=content, structured_content=result)


def _images(services: Services, lesson: LessonResult) -> Iterator[types.ImageContent]:
    """Of an image that is left out, the client still has the description."""
    room = IMAGE_BYTES
    for image in lesson.images or ():
        try:
            content, media_type = services.storage.courses.image(lesson.course, image.path)
        except Refusal:
            continue
        # Models do not take SVG as an image.
        if media_type != "image/svg+xml" and len(content) <= room:
            room -= len(content)
            yield types.ImageContent(data=b64encode(content).decode(), mime_type=media_type)


def _text(data: Json) -> types.TextContent:
    return types.TextContent(text=json.dumps(data, ensure_ascii=False, separators=(",", ":")))
