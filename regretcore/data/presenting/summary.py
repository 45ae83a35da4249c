"""One summary, set as plain text or as HTML."""

import math
from collections.abc import Callable
from typing import Any

import regretcore.notebook as notebook
from regretcore.data.outcome import Outcome
from regretcore.data.presenting import forecast_summary
from regretcore.data.presenting.sections import (
    MOST_EXPERTS,
    Section,
    counted,
    html_of,
    leading_experts,
    lines_of,
    shown,
    unlisted,
)
from regretcore.data.record import ComparisonRecord

# Past e to this power, either way, a wealth is no longer a floating-point number.
LARGEST_LOG = 700
KINDS = {
    "always": "holds in every run",
    "expected": "holds on average over the random draws, so one run may exceed it",
    "probable": "holds with probability at least 1 - {delta:g}",
}
QUANTITIES = {
    "loss": " The bound on the regret is this less the best expert's loss, L_star.",
    "R_forecast": " R_forecast is the regret of the combined forecast.",
    "R_m": " R_m is measured against up to m switches of expert, so it is at least the regret.",
}
MEASURED = {
    "changes": " Here changes counts the rounds after which the learner's choice changes.",
    "excess_growth": " Its letters measure the regrets of single rounds: on forecasts, those of "
    "the loss's tangents.",
    "squared_spans": " Here squared_spans adds up, over the rounds, the squared spread of the "
    "hints' errors.",
}


def as_text(result: ComparisonRecord) -> str:
    return "\n\n".join("\n".join(lines_of(section)) for section in _sections(result))


def as_html(result: ComparisonRecord, plot: Callable[[], Any]) -> str:
    reading, scores, *others = map(html_of, _sections(result))
    return notebook.block(reading, scores, notebook.picture(plot), *others)


def _sections(result: ComparisonRecord) -> list[Section]:
    remarks = [_guarantee(result, each) for each in result.learners] + _looseness(result)
    guarantees = Section("Guarantees", remarks=remarks + _terms_of_trade(result))
    if result.forecasting is None:
        return [_reading(result), _scores(result), guarantees, _weights(result)]
    scores, weights, pending = forecast_summary.sections(result, result.forecasting)
    return [_reading(result), scores, *pending, guarantees, weights]


def _reading(result: ComparisonRecord) -> Section:
    names = ", ".join(map(shown, result.experts[:MOST_EXPERTS]))
    if len(result.experts) > MOST_EXPERTS:
        names += f" and {len(result.experts) - MOST_EXPERTS:,} more"
    columns = f"{'Experts' if result.r is None else 'Assets'}: {names}."
    if result.forecasting is not None:
        columns = f"Outcome: {shown(result.forecasting.target)}. Forecasters: {names}."
    span = "From {} to {}.".format(*result.ends)
    return Section("What was read", remarks=[columns, span, *result.notes])


def _terms_of_trade(result: ComparisonRecord) -> list[str]:
    if result.r is None:
        return []
    fee = (
        f"Each rebalancing costs {100 * result.cost:g}% of the value bought and sold, and the "
        "first purchase is free. The best rebalanced portfolio is chosen without the fee, and "
        "pays none in the regret."
    )
    return [
        "Regret is the best rebalanced portfolio's log-wealth less the learner's. "
        f"r = {result.r:.4g} is the least ratio of a round's worst price relative to its best; "
        "it is taken from the whole table, in hindsight. "
        + (fee if result.cost else "Trading costs are not counted; --cost adds them.")
    ]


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
    rounds, best = counted(result.rounds, "round"), shown(result.best_expert)
    least = _total(result, result.best_loss)
    if result.loss_range is not None:
        low, high = result.loss_range
        title = f"{rounds}, {counted(len(result.experts), 'expert')}, losses in [{low:g}, {high:g}]"
        rows.append([f"best expert: {best}", least, "", ""])
        return Section(title, [["learner", "loss", "regret", "bound"], *rows])
    rows += [
        [f"best asset: {best}", least, "", ""],
        ["best rebalanced portfolio", _total(result, _benchmark_loss(result)), "", ""],
    ]
    if result.cost:
        rows[-1][0] += ", without the fee"
        net = _total(result, -(result.best_rebalanced_net_log_wealth or 0.0))
        rows.append(["the same, paying the fee", net, "", ""])
    title = f"{rounds}, {counted(len(result.experts), 'asset')}, starting from a wealth of 1"
    return Section(title, [["learner", "wealth", "regret", "bound"], *rows])


def _guarantee(result: ComparisonRecord, outcome: Outcome) -> str:
    params = ", ".join(f"{name} = {shown(str(value))}" for name, value in outcome.params.items())
    who = shown(outcome.name) + (f" with {params}" if params else "")
    guarantee = outcome.guarantee
    if result.cost:
        return f"{who}: no guarantee allows for the fee."
    if guarantee is None and result.forecasting is not None and result.loss_range is None:
        return (
            f"{who}: no claim in the catalogue covers it on this table. Claims about losses in "
            "[0, 1] apply only if you declare the largest loss, with --range 0..HIGH."
        )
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
    return Section(
        f"Each {noun}'s {total}, and its final weight",
        [[noun, total, *(name for name, _ in columns)], *rows],
        unlisted(result),
    )
