"""The child process that makes one PDF: JSON on standard input, the PDF on standard output.

If no font has some of the characters, it prints a JSON list of those instead. Typst would draw
boxes for them, and say nothing.
"""

import json
import re
import sys
from pathlib import Path

import typst

from competition import children


def _missing(text: str, fonts: typst.Fonts) -> list[str]:
    """PDF/A forbids a missing glyph, so Typst names each paragraph of this probe that has one."""
    characters = sorted(c for c in set(text) if not c.isascii() and not c.isspace())
    probe = "".join(f"\\u{{{ord(character):x}}}\n\n" for character in characters)
    try:
        typst.compile(probe.encode(), font_paths=fonts, pdf_standards=["a-2b"])
    except typst.TypstError as error:
        lines = re.findall(r"could not be displayed.*\n.*\.typ:(\d+):", error.diagnostic)
        if not lines:
            raise
        return [characters[int(line) // 2] for line in lines]
    return []


def main() -> None:
    children.give_way()
    template, font_folder, system_fonts = sys.argv[1:]
    data = sys.stdin.buffer.read().decode()
    fonts = typst.Fonts(include_system_fonts=system_fonts == "yes", font_paths=[font_folder])
    if missing := _missing(data, fonts):
        json.dump(missing, sys.stdout)
        return
    # The data is never markup, and the template can read nothing outside its own folder.
    path = Path(template)
    pdf = typst.compile(path, root=path.parent, font_paths=fonts, sys_inputs={"data": data})
    sys.stdout.buffer.write(pdf)


if __name__ == "__main__":
    main()
