"""The manual's links, its index and its credits."""

import json
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *DOCS.glob("*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    return re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_its_heading():
    broken = []
    for page in PAGES:
        for path, anchor in links(page):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page():
    assert {path for path, _ in links(DOCS / "README.md")} == {page.name for page in DOCS.glob("*.md")} - {
        "README.md"
    }


def test_the_credits_name_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    python = [
        *project["dependencies"],
        *(each for extra in project["optional-dependencies"].values() for each in extra),
    ]
    npm = json.loads((ROOT / "package.json").read_text())["dependencies"]
    names = {re.match(r"@?([a-z]+(-(?!p2p)[a-z]+)*)", each)[1] for each in [*python, *npm]}
    libraries = (DOCS / "credits.md").read_text().partition("## Libraries")[2].lower()
    assert {name for name in names if name not in libraries} == set()
