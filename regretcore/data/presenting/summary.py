"""One summary, set as plain text or as HTML."""

import math
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from rich.cells import cell_len

import regretcore.notebook as notebook
from regretcore.data.outcome import Outcome
from regretcore.data.record import ComparisonRecord

WIDTH, MOST_EXPERTS, LONGEST_NAME = 78, 12, 40
# Past e to this power, either way, a wealth is no longer a floating-point number.
LARGEST_LOG = 700
KINDS = {
    "always": "holds in every run",
    "expected": "holds on average over the random draws, so one run may exceed it",
    "probable": "holds with probability at least 1 - {delta:g}",
}
QUANTITIES = {
    "loss": " The bound on the regret is this less the best expert's loss, L_star.",
    "R_m": " R_m is measured against up to m switches of expert, so it is at least the regret.",
}
MEASURED = {
    "changes": " Here changes counts the rounds after which the learner's choice changes.",
    "squared_spans": " Here squared_spans adds up, over the rounds, the squared spread of the "
    "hints' errors.",
}


@dataclass(frozen=True)
class Section:
    title: str
    table: list[list[str]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def shown(name: str) -> str:
    """Return a name short enough for a table, with control characters spelt out."""
    text = name if name.isprintable() else repr(name)[1:-1]
    half = LONGEST_NAME // 2
    return text if len(text) <= LONGEST_NAME else f"{text[: half - 3]}...{text[-half:]}"


def leading_experts(result: ComparisonRecord) -> list[int]:
    """All the experts in their order or, if they are many, the best and the most trusted."""
    if len(result.experts) <= MOST_EXPERTS:
        return list(range(len(result.experts)))
    trust = np.max([each.weights for each in result.learners], axis=0)
    if result.best_rebalanced is not None:
        trust = np.maximum(trust, result.best_rebalanced.weights)
    trust[result.expert_losses.argmin()] = np.inf
    return [int(each) for each in np.argsort(-trust, kind="stable")[:MOST_EXPERTS]]


def as_text(result: ComparisonRecord) -> str:
    return "\n\n".join("\n".join(_lines(section)) for section in _sections(result))


def _lines(section: Section) -> Iterator[str]:
    yield section.title
    widths = [max(map(cell_len, column)) for column in zip(*section.table, strict=True)]
    for row in section.table:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  " + "   ".join([row[0] + gaps[0], *figures]).rstrip()
    for remark in section.remarks:
        yield textwrap.fill(
            remark, WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )


def as_html(result: ComparisonRecord, plot: Callable[[], Any]) -> str:
    first, *others = map(_section_as_html, _sections(result))
    return notebook.block(first, notebook.picture(plot), *others)


def _section_as_html(section: Section) -> str:
    table = notebook.table(section.table) if section.table else ""
    return "".join(
        [notebook.heading(section.title), table, *map(notebook.paragraph, section.remarks)]
    )


def _sections(result: ComparisonRecord) -> list[Section]:
    remarks = [_guarantee(result, each) for each in result.learners] + _looseness(result)
    if result.r is not None:
        remarks.append(
            "Regret is the best rebalanced portfolio's log-wealth less the learner's. "
            f"r = {result.r:.4g} is the least ratio of a round's worst price relative to its best; "
            "it is taken from the whole table, in hindsight. Trading costs are not counted."
        )
    sections = [_scores(result), Section("Guarantees", remarks=remarks), _weights(result)]
    if result.notes:
        sections.append(Section("How the table was read", remarks=list(result.notes)))
    return sections


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _total(result: ComparisonRecord, loss: float) -> str:
    if result.best_rebalanced is None:
        return f"{loss:.6g}"
    return f"{math.exp(-loss):.6g}" if abs(loss) < LARGEST_LOG else f"exp({-loss:.6g})"


def _benchmark_loss(result: ComparisonRecord) -> float:
    best = result.best_rebalanced
    return result.best_loss if best is None else -best.log_wealth


def _scores(result: ComparisonRecord) -> Section:
    rows = [
        [
            shown(each.name),
            _total(result, each.loss),
            f"{each.regret:.6g}",
            "none" if each.bound is None else f"{each.bound:.6g}",
        ]
        for each in result.learners
    ]
    rounds, best = _counted(result.rounds, "round"), shown(result.best_expert)
    least = _total(result, result.best_loss)
    if result.loss_range is not None:
        low, high = result.loss_range
        title = (
            f"{rounds}, {_counted(len(result.experts), 'expert')}, losses in [{low:g}, {high:g}]"
        )
        rows.append([f"best expert: {best}", least, "", ""])
        return Section(title, [["learner", "loss", "regret", "bound"], *rows])
    rows += [
        [f"best asset: {best}", least, "", ""],
        ["best rebalanced portfolio", _total(result, _benchmark_loss(result)), "", ""],
    ]
    title = f"{rounds}, {_counted(len(result.experts), 'asset')}, starting from a wealth of 1"
    return Section(title, [["learner", "wealth", "regret", "bound"], *rows])


def _guarantee(result: ComparisonRecord, outcome: Outcome) -> str:
    params = ", ".join(f"{name} = {shown(str(value))}" for name, value in outcome.params.items())
    who = shown(outcome.name) + (f" with {params}" if params else "")
    guarantee = outcome.guarantee
    if guarantee is None:
        return f"{who}: no claim in the catalogue covers it on this table."
    if guarantee.claim is None:
        return f"{who}: with only one choice there can be no regret."
    text = f"{who}: {guarantee.statement} {KINDS[guarantee.kind].format(delta=guarantee.delta)}"
    text += f" ({guarantee.claim}).{QUANTITIES.get(guarantee.statement.split()[0], '')}"
    text += "".join(words for name, words in MEASURED.items() if name in guarantee.statement)
    if guarantee.scale != 1:
        factor = "the width of the range" if result.r is None else "(1-r)/r"
        text += f" The bound is multiplied by {factor}, {guarantee.scale:.6g}."
    return text


def _looseness(result: ComparisonRecord) -> list[str]:
    names = [shown(each.name) for each in result.learners if each.too_loose]
    worst = result.expert_losses.max() - _benchmark_loss(result)
    remark = (
        f"The bound is too loose to mean anything here for {', '.join(names)}: even the worst "
        f"{'expert' if result.r is None else 'asset'} meets it, with regret {worst:.6g}."
    )
    return [remark] if names else []


def _weights(result: ComparisonRecord) -> Section:
    best = result.best_rebalanced
    columns = [(shown(each.name), each.weights) for each in result.learners]
    columns += [] if best is None else [("best rebalanced", best.weights)]
    noun, total = ("expert", "loss") if best is None else ("asset", "wealth")
    rows = [
        [
            shown(result.experts[at]),
            _total(result, result.expert_losses[at]),
            *(f"{weights[at]:.4f}" for _, weights in columns),
        ]
        for at in leading_experts(result)
    ]
    hidden = len(result.experts) - len(rows)
    return Section(
        f"Each {noun}'s {total}, and its final weight",
        [[noun, total, *(name for name, _ in columns)], *rows],
        [f"... and {hidden:,} more; --json lists them all."] if hidden else [],
    )
