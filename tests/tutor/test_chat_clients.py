"""What chat clients are known to trip on."""

import base64
import json
from pathlib import Path

import pytest
from mcp import Client
from mcp.shared.exceptions import MCPError

from tests.computer import BELL, Computer
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.server.protocol import build_server
from tutor.settings import Settings


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("chat")) as computer:
        yield computer.serve(lang="en")


def test_no_schema_holds_a_number_that_javascript_would_round_and_such_seeds_still_work(server):
    numbers = []
    json.loads(json.dumps(server.request("tools/list")), parse_int=numbers.append, parse_float=numbers.append)
    assert numbers and max(abs(float(each)) for each in numbers) < 2**53
    runs = [server.call("run_circuit", circuit=BELL, seed=2**63 - 1)["counts"] for _ in range(2)]
    assert runs[0] == runs[1]
    server.refused("invalid_argument", "run_circuit", circuit=BELL, seed=2**63)


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ("histogram", "`00` 50%; `11` 50%"),
        ("state", "|11⟩ 1/√2"),
        ("bloch", "(0.00, 0.00, 0.00)"),
        ("circuit", "`text`"),
    ],
)
def test_a_picture_is_saved_and_its_caption_stands_alone(server, view, words):
    reply = server.request("tools/call", name="visualize", arguments={"circuit": BELL, "view": view})
    result = reply["structuredContent"]
    assert Path(result["path"]).read_bytes() == base64.b64decode(reply["content"][1]["data"])
    assert words in result["caption"] and result["path"] in result["caption"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_an_unknown_tool_or_cursor_is_invalid_params_and_a_shared_server_saves_no_picture(tmp_path, mode):
    async with open_services(personal_storage(Settings(home=tmp_path))) as services:
        shared = build_server(services, "en", lambda _: Caller("ada", "en"))
        async with Client(shared, mode=mode) as client:
            lists = client.list_tools, client.list_prompts, client.list_resources, client.list_resource_templates
            for request in (client.call_tool("no_such_tool"), *(each(cursor="page-2") for each in lists)):
                with pytest.raises(MCPError) as caught:
                    await request
                assert caught.value.error.code == -32602
            drawn = await client.call_tool("visualize", {"circuit": BELL, "view": "circuit", "format": "svg"})
    assert "path" not in drawn.structured_content and not (tmp_path / "pictures").exists()
