"""The page's built files, and the two HTML documents that start them: in a browser, and in a chat client."""

from functools import cache
from html import escape
from pathlib import Path

from curriculum.catalogue import Language, say, speaking

STATIC = Path(__file__).with_name("static")


def page_document(language: Language, nonce: str, sign_in: str) -> str:
    """Addresses are relative, so that it works under any path. The editor's own styles carry the script's nonce."""
    head = """\
<link rel="icon" href="static/icon.svg">
<link rel="stylesheet" href="static/fonts.css">
<link rel="stylesheet" href="static/page.css">"""
    script = f'<script type="module" src="static/page.js" nonce="{nonce}"></script>'
    return _document(language, f'data-sign-in="{escape(sign_in)}"', head, script)


@cache
def chat_document(language: Language) -> str:
    """It holds its script and styles, since a view can load nothing."""
    styles, script = ((STATIC / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    # Either would change where the browser thinks that the script ends.
    script = script.replace("</script", r"\x3c/script").replace("<!--", r"\x3c!--")
    return _document(
        language, 'data-host="chat"', f"<style>{styles}</style>", f'<script type="module">{script}</script>'
    )


def _document(language: Language, attributes: str, head: str, script: str) -> str:
    with speaking(language):
        no_script = escape(say("web-no-script"))
    return f"""\
<!doctype html>
<html lang="{language}" {attributes}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Quantum Tutor</title>
{head}
</head>
<body>
<noscript>{no_script}</noscript>
<div id="root"></div>
{script}
</body>
</html>
"""
