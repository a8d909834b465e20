"""The MCP server on standard input and output, for one learner."""

from mcp.server.stdio import stdio_server

from tutor.caller import Caller
from tutor.server.protocol import build_server
from tutor.usecases.services import Services


async def serve(services: Services, caller: Caller) -> None:
    server = build_server(services, caller.language, lambda _: caller, services.storage.settings.pictures)
    try:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())
    except* BrokenPipeError:
        pass  # A client that is gone may have closed our output first.
