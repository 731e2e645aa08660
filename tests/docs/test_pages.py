"""The examples of each page, from top to bottom, in an empty folder that has examples/.

python   Runs. One that begins with `# name.py` is saved under that name instead.
diff     Is applied to the file that its first line names.
sh       Its `stube` commands run, tournaments for one deal of quick moves. Of those that would
         serve, need a server's data or a cluster, or go by the clock, only the flags are checked.
         A training only begins its file.
"""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import stube
from stube.arena import workers
from stube.bots import resolve
from stube.cli import app
from stube.training.start import opened
from tests.arena.running import in_threads

ROOT = Path(__file__).parents[2]
ALL_PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def examples(page):
    blocks = re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))
    for language, text in blocks:
        if language == "sh":
            lines = text.replace("\\\n", "").splitlines()
            yield from ((run_command, line) for line in lines if line.startswith("stube "))
        elif language == "diff":
            yield apply_diff, text
        # tests/house/server/test_moves.py runs that page's program against a server.
        elif language == "python" and page.name != "http.md":
            yield run_python, text


def run_python(text, names):
    if file := re.match(r"# (\w+\.py)\n", text):
        Path(file[1]).write_text(text, encoding="utf-8")
    else:
        exec(text, names)


def apply_diff(text, _names):
    head, *lines = text.splitlines()
    file = Path(head.removeprefix("--- "))
    old, new = ("".join(f"{line[1:]}\n" for line in lines if line[:1] != skip) for skip in "+-")
    content = file.read_text(encoding="utf-8")
    assert content.count(old) == 1, old
    file.write_text(content.replace(old, new), encoding="utf-8")


def run_command(line, _names):
    line, _, target = line.partition(" > ")
    name, *words = shlex.split(line, comments=True)[1:]
    if name in ("tables", "regulars"):
        get_command(app).commands[name].commands[words[0]].make_context(name, words[1:])
        return
    if name == "train":
        flags = get_command(app).commands[name].make_context(name, words).params
        game = stube.load(flags["game"], flags["players"], edition=flags["edition"][0])
        opened(Path(flags["out"]), [game], 0, "hard")
        return
    if name in ("start", "serve", "backup", "balance", "arena"):
        flags = get_command(app).commands[name].make_context(name, list(words)).params
        if name == "serve":
            for spec in flags["bot"] or ():
                resolve(spec)
        if name != "arena" or flags["scheduler"]:
            return
        quick = ["--think", "0.001"] if flags["think"] else ["--iterations", "2"]
        words += "--games", str(len(flags["bot"])), *quick
    result = CliRunner().invoke(app, [name, *words], catch_exceptions=False)
    assert result.exit_code == 0, f"{line}\n{result.stderr}"
    assert "forfeits game" not in result.stderr
    if target:
        Path(target.split()[0]).write_bytes(result.stdout_bytes)


PAGES = [page for page in ALL_PAGES if any(examples(page))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.slow
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(workers, "local", in_threads)
    names = {}
    for run, text in examples(page):
        run(text, names)


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


def test_examples_are_found():
    assert {"README.md", "arena.md", "editions.md", "environments.md"} <= {
        page.name for page in PAGES
    }


def test_the_tables_of_observations_are_current():
    page = runpy.run_path(ROOT / "tools/observation_tables.py")["page"]()
    assert page == (ROOT / "docs/researchers/observations.md").read_text(encoding="utf-8")
