"""The commands `claims` and `check`."""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from regretcore.cli.options import AsJson, Jobs, Plot, Save, Seed
from regretcore.cli.output import print_json, printable, stdout_to_stderr
from regretcore.cli.report_files import (
    check_outputs,
    exit_with_verdict,
    require_printed,
    saved_first,
    write_outputs,
)
from regretcore.errors import InputError

if TYPE_CHECKING:
    from regretcore.claims import Claim

commands = typer.Typer()


@commands.command()
def claims(as_json: AsJson = False) -> None:
    """List the catalogue of guarantees, and of tempting false statements."""
    from regretcore.claims import catalogue

    if as_json:
        print_json([_entry(claim) for claim in catalogue()])
    else:
        _list(catalogue())
    require_printed()


def _list(claims: "Sequence[Claim]") -> None:
    for setting, group in groupby(claims, key=lambda claim: claim.setting):
        print(f"{setting.upper()}\n")
        for claim in group:
            title = f"FALSE: {claim.title.en}" if claim.corrected_by else claim.title.en
            print(f"  {claim.id}  {title} ({claim.kind})\n      {claim.statement}")
            if claim.tuning:
                print(
                    "      with", ", ".join(f"{name} = {to}" for name, to in claim.tuning.items())
                )
            if claim.hypotheses:
                print("      if", ", ".join(map(str, claim.hypotheses)))
        print()
    false = sum(claim.corrected_by is not None for claim in claims)
    print(f"{len(claims)} claims, {false} of them false. Audit one: regretcore check ID")


@commands.command()
def check(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="Claims to audit; all by default.")
    ] = None,
    learner: Annotated[
        str | None,
        typer.Option(
            metavar="file.py:Class", help="Your own implementation of the claim's learner."
        ),
    ] = None,
    budget: Annotated[str, typer.Option(help="quick or default.")] = "default",
    seed: Seed = 0,
    jobs: Jobs = None,
    save: Save = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Audit catalogue claims: true ones must survive, and false ones must be refuted."""
    from regretcore.auditing.checking.catalogue import check_claims, chosen_claims, is_far_below
    from regretcore.auditing.findings import UNREPEATABLE
    from regretcore.auditing.isolation import isolated
    from regretcore.auditing.report import Report

    chosen = chosen_claims(ids or (), learner)
    if (save or plot) and len(chosen) > 1:
        raise InputError("--save and --plot take the report of one claim; name just one")
    check_outputs([learner], save, plot)
    expected = {claim.id: claim.expected_verdict for claim in chosen}
    width = max(map(len, expected))

    def show(report: Report) -> None:
        tightness = "none" if report.tightness is None else f"{report.tightness:.4f}"
        remark = "the search stayed far from the bound" if is_far_below(report) else ""
        if report.verdict != expected[report.claim or ""]:
            remark = f"UNEXPECTED: should be {expected[report.claim or '']}"
        elif report.verdict == "refuted":
            remark = "the claim is false" if learner else "as it should be"
        elif report.verdict == "survived" and report.covers:
            remark = "; ".join(filter(None, [report.covers.partition(":")[0], remark]))
        line = f"{report.claim:<{width}}  {report.verdict:<8}  tightness {tightness}  {remark}"
        print(line.rstrip(), file=sys.stderr if as_json else sys.stdout, flush=True)

    options: dict[str, Any] = {"budget": budget, "seed": seed, "jobs": jobs}
    shows_at_once = learner is None and len(chosen) > 1
    if shows_at_once:
        options["on_report"] = show
    if learner is None:
        reports = check_claims(chosen, **options)
    else:
        with stdout_to_stderr():
            reports = isolated(partial(check_claims, chosen, learner=learner, **options))
    right = sum(report.verdict == expected[report.claim or ""] for report in reports)
    with saved_first(partial(write_outputs, reports[0], save, plot)):
        for report in () if as_json or learner is None else reports:
            print(printable(str(report)), end="\n\n")
        for report in () if shows_at_once else reports:
            show(report)
        if learner is None and any(UNREPEATABLE in report.warnings for report in reports):
            print(f"warning: {UNREPEATABLE}", file=sys.stderr)
        if as_json:
            print_json(
                [
                    {"id": claim.id, "expected": claim.expected_verdict, **report.to_dict()}
                    for claim, report in zip(chosen, reports, strict=True)
                ]
            )
        else:
            print(f"\n{right} of {len(reports)} got the verdict they should.", end=" ")
            print("Surviving an audit is evidence, not a proof.")
    exit_with_verdict(0 if right == len(reports) else 1)


def _entry(claim: "Claim") -> dict[str, Any]:
    return {
        "id": claim.id,
        "kind": claim.kind,
        "setting": claim.setting,
        "title": claim.title.en,
        "context": claim.context.en,
        "learner": claim.learner,
        "tuning": {name: formula.text for name, formula in claim.tuning.items()},
        "statement": claim.statement.text,
        "bound": claim.bound.text,
        "hypotheses": [hypothesis.text for hypothesis in claim.hypotheses],
        "source": claim.source,
        "rests_on": list(claim.rests_on),
        "expected": claim.expected_verdict,
        "corrected_by": claim.corrected_by,
    }
