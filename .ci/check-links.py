#!/usr/bin/python3
"""Refuses a link in the docs whose file or heading does not exist."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page: Path) -> list[str]:
    without_code = re.sub(r"`[^`]*`", "", page.read_text().replace("```", "`"))
    return re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', without_code)


def leads_somewhere(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


if __name__ == "__main__":
    broken = [f"{page.relative_to(ROOT)}: {link} leads nowhere"
              for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
              for link in links_in(page)
              if not leads_somewhere(page, link)]
    sys.exit("\n".join(broken) or None)
