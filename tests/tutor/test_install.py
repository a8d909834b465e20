"""`setup` and `doctor`, on a computer that has made-up clients."""

import json
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.computer import Server
from tutor.install import jsonc

OTHER = {"command": "npx", "args": ["-y", "https://example.org/*a*/,]"]}
EDITOR = """// Mes serveurs
{\r
\t"inputs": [], /* "servers": {} */\r
\t"servers": {\r
\t\t"other": {"url": "https://example.org//mcp",}, // à garder\r
\t},\r
}\r
"""


@pytest.fixture
def files(computer):
    return {
        "claude-desktop": computer.folder / ".config/Claude/claude_desktop_config.json",
        "claude-code": computer.folder / ".claude.json",
        "vscode": computer.folder / ".config/Code/User/mcp.json",
    }


def save(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return file.read_bytes()


def entry(file):
    settings = jsonc.loads(file.read_text(encoding="utf-8"))
    return settings.get("servers", settings.get("mcpServers"))["quantum-tutor"]


def test_every_client_found_gets_a_server_that_starts_and_keeps_the_rest(computer, files):
    before = {
        "claude-desktop": save(files["claude-desktop"], {"mcpServers": {"other": OTHER}, "thème": "sombre"}),
        "claude-code": save(files["claude-code"], {"projects": {"/a": {"mcpServers": {}}}}),
        "vscode": save(files["vscode"], EDITOR.encode("utf-8-sig")),
    }
    files["claude-code"].chmod(0o600)
    done = json.loads(computer.command("setup", "--json", "--learner", "zoé", lang="en", allow_paid=1))["clients"]
    for (name, file), result in zip(files.items(), done, strict=True):
        (backup,) = file.parent.glob(f"{file.name}.*.bak")
        assert (backup.read_bytes(), str(backup)) == (before[name], result["backup"])
        assert stat.S_IMODE(backup.stat().st_mode) == stat.S_IMODE(file.stat().st_mode)
        assert entry(file)["args"][-7:] == ["serve", "--home", str(computer.home), "--lang", "en", "--learner", "zoé"]
    assert stat.S_IMODE(files["claude-code"].stat().st_mode) == 0o600
    desktop = json.loads(files["claude-desktop"].read_bytes())
    assert (desktop["thème"], desktop["mcpServers"]["other"]) == ("sombre", OTHER)
    assert json.loads(files["claude-code"].read_bytes())["projects"] == {"/a": {"mcpServers": {}}}
    head, tail = EDITOR.split('\t"servers": {')
    editor = files["vscode"].read_bytes().decode()
    assert editor.startswith(head) and editor.endswith(tail)

    launch = entry(files["claude-desktop"])
    server = Server([launch["command"], *launch["args"]], {}, computer.folder)
    server.call("get_progress")
    server.close()
    assert (computer.home / "progress-zoé.json").exists()


def test_a_second_setup_keeps_the_key_and_the_flags_and_a_third_changes_nothing(computer, files):
    file = files["claude-desktop"]
    old = {"command": "/gone", "args": ["serve", "--lang=fr", "--learner", "ada"], "env": {"QISKIT_IBM_TOKEN": "k3y"}}
    save(file, {"mcpServers": {"quantum-tutor": old}})
    assert "k3y" not in computer.command("setup", "--lang", "en", home="")
    assert entry(file)["args"][-5:] == ["serve", "--lang", "en", "--learner", "ada"]
    assert entry(file)["env"] == old["env"]
    assert "already" in computer.command("setup", "--lang", "en", home="")
    assert len(list(file.parent.iterdir())) == 2


def test_setup_keeps_the_settings_that_stand_before_serve_and_drops_a_launcher_s(computer, files):
    words = ["run", "--directory", "/clone", "quantum-tutor", "--home", "/mine", "--unlock-all", "serve", "--lang=en"]
    save(files["claude-desktop"], {"mcpServers": {"quantum-tutor": {"command": "uv", "args": words}}})
    computer.command("setup", home="")
    kept = entry(files["claude-desktop"])["args"]
    assert kept[kept.index("serve") :] == ["serve", "--home", "/mine", "--unlock-all", "--lang", "en"]


def test_a_file_that_cannot_be_read_is_named_and_left_while_the_others_are_done(computer, files):
    broken = save(files["claude-desktop"], b'{"mcpServers": {\n"a": {},}}')
    odd = save(files["claude-code"], {"mcpServers": []})
    save(files["vscode"], b"")
    said = " ".join(computer.command("setup", status=2, lang="en").split())
    assert "not valid JSON at line 2" in said and "should hold an object" in said
    assert (files["claude-desktop"].read_bytes(), files["claude-code"].read_bytes()) == (broken, odd)
    assert entry(files["vscode"])["type"] == "stdio"


def test_with_no_client_found_one_must_be_named(computer, files):
    assert "claude-desktop" in computer.command("setup", status=2)
    computer.command("setup", "vscode")
    assert [name for name, file in files.items() if file.exists()] == ["vscode"]


def test_claude_desktops_windows_package_gets_the_file_that_it_reads(computer, files):
    local = computer.folder / "Local"
    private = local / "Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json"
    save(private, {})
    unread = save(files["claude-desktop"], {})
    computer.command("setup", LOCALAPPDATA=local)
    assert entry(private) and files["claude-desktop"].read_bytes() == unread


TEXT = st.text('ab/*,]}{"\\\n é', max_size=6)
VALUES = st.recursive(
    st.none() | st.integers() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=4
)


@given(st.dictionaries(TEXT, VALUES, max_size=3), st.none() | st.dictionaries(TEXT, VALUES, max_size=3), TEXT, VALUES)
def test_one_value_changes_and_no_other(rest, servers, name, value):
    settings = rest if servers is None else rest | {"servers": servers}
    changed = jsonc.with_value(json.dumps(settings, indent=1), ["servers", name], value)
    assert json.loads(changed) == rest | {"servers": (servers or {}) | {name: value}}


def checks(computer, **options):
    report = json.loads(computer.command("doctor", "--json", lang="en", **options))
    return {check["name"]: (check["status"], check["message"]) for check in report["checks"]}


def test_a_sound_install_passes_and_nothing_is_written(computer):
    computer.command("setup", "vscode")
    found = checks(computer)
    assert [found[name][0] for name in ("folder", "database", "server", "vscode")] == ["ok"] * 4
    assert not computer.home.exists()


def test_each_fault_is_named(computer, files):
    computer.command("setup", "vscode")
    launch = entry(files["vscode"])
    save(files["vscode"], {"servers": {"quantum-tutor": launch | {"args": [*launch["args"], "--lang", "xx"]}}})
    save(files["claude-desktop"], {"mcpServers": {"quantum-tutor": {"command": "/moved/quantum-tutor"}}})
    save(files["claude-code"], b"{")
    save(computer.database, b"not a database, " * 100)
    save(computer.folder / "course/course.yaml", b"[")
    save(computer.folder / "broken/qiskit_aer.py", b"raise ImportError('DLL load failed')")
    found = checks(computer, status=1, courses=computer.folder / "course", PYTHONPATH=computer.folder / "broken")
    for name, words in {
        "database": "damaged",
        "courses": "course.yaml",
        "server": "DLL load failed",
        "claude-desktop": "/moved/quantum-tutor, which is not there",
        "claude-code": "line 1, column 2",
        "vscode": "xx",
    }.items():
        assert found[name][0] == "problem" and words in found[name][1], found[name]
