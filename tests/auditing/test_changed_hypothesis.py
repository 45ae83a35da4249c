"""Audits under a copy of Hypothesis whose private hook has changed. Workers import the copy too."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import hypothesis
import pytest

from regretcore.auditing.findings import UNREPEATABLE

HOOK = "_get_local_constants"
REMOVED = {
    f"return {HOOK}()": "return _local_constants",
    "class HypothesisProvider(": f"del {HOOK}\n\n\nclass HypothesisProvider(",
}
CHANGES = {
    "removed": REMOVED,
    "renamed": {HOOK: "_find_constants"},
    "takes an argument": {f"def {HOOK}(": f"def {HOOK}(owner", f"n {HOOK}()": f"n {HOOK}(self)"},
    "returns a pair": {
        "return _local_constants\n": "return _local_constants, None\n",
        f"return {HOOK}()": f"return {HOOK}()[0]",
    },
    "never called": {f"return {HOOK}()": "return _local_constants"},
    "cache renamed": {"CONSTANTS_CACHE": "KNOWN_CONSTANTS"},
    "module moved": {"constants_ast": "literals"},
}
BOUND = "sqrt(T*log(N)/2)"
SEQUENCES, CASES, FALSE = "hedge-tuned", "self-play-hedge", "hedge-mismatched-rate"


def changed_copy(folder, changes):
    """Return a function that runs Python with the changed copy in place of Hypothesis."""
    copy = folder / "site-packages" / "hypothesis"
    shutil.copytree(Path(hypothesis.__file__).parent, copy)
    for old, new in changes.items():
        files = [each for each in copy.rglob("*.py") if old.encode() in each.read_bytes()]
        assert files, f"Hypothesis no longer has {old!r}"
        for file in files:
            file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
        for file in list(copy.rglob(f"{old}.py")):
            file.rename(file.with_stem(new))

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(copy.parent)}
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    return python


@pytest.fixture(scope="module")
def without_hook(tmp_path_factory):
    return changed_copy(tmp_path_factory.mktemp("changed"), REMOVED)


@pytest.mark.parametrize("change", [*CHANGES, "none"])
def test_the_search_goes_on_and_knows_whether_it_repeats(tmp_path, change):
    script = """
from hypothesis.strategies import integers
from regretcore.auditing.hypothesis_search import explore, is_repeatable
found = explore(integers(0, 10**6), float, examples=100, seed=0, refutes_above=1234)
drawn = explore(integers(), float, examples=200, seed=0)
print(found.counterexample, len(drawn.scored) > 100, is_repeatable())
"""
    done = changed_copy(tmp_path, CHANGES.get(change, {}))("-c", script)
    assert (done.stdout, done.stderr) == (f"1235 True {change == 'none'}\n", "")


def test_each_report_warns_once(without_hook):
    script = f"""
import json, regretcore as rc
reports = [rc.audit("hedge", {BOUND!r}, budget="quick", jobs=jobs) for jobs in (1, 2)]
reports += rc.check({SEQUENCES!r}, {CASES!r}, budget="quick", jobs=1)
assert all(report.verdict == "survived" for report in reports)
(refuted,) = rc.check({FALSE!r}, budget="quick", jobs=1)
refuted.save("refuted.json")
assert rc.replay("refuted.json").verdict == "refuted"
worst = rc.worst_case("hedge", budget="quick", jobs=1)
print(json.dumps([[each.warnings for each in reports], [*map(str, reports), str(worst)]]))
"""
    done = without_hook("-c", script)
    warnings, texts = json.loads(done.stdout)
    assert (warnings, done.stderr) == ([[UNREPEATABLE]] * 4, "")
    assert [" ".join(text.split()).count(UNREPEATABLE) for text in texts] == [1] * 5


@pytest.mark.parametrize(
    "command", [("audit", "hedge", "--bound", BOUND), ("check", SEQUENCES, CASES, FALSE)]
)
def test_a_command_warns_once(without_hook, command):
    script = "from regretcore.cli.app import main; main()"
    done = without_hook("-c", script, *command, "--budget", "quick")
    assert " ".join((done.stdout + done.stderr).split()).count(UNREPEATABLE) == 1
