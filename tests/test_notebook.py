"""What a notebook shows of each result, and the figures behind that."""

import sys
from base64 import b64decode
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.figure import Figure

import regretcore as rc
from regretcore.convex import OGD, Ball, EGPortfolio, Space, play_convex, play_portfolio
from regretcore.games import self_play

TABLE = [[0, 1], [1, 0], [0, 1]]
SMALL = {"experts": 2, "rounds": 3, "budget": 300}
PNG = b"\x89PNG"
MAKERS = {
    "trace": lambda: rc.play(rc.Hedge, TABLE),
    "batch": lambda: rc.play(rc.Exp3, TABLE, seed=[1, 2, 3]),
    "convex": lambda: play_convex(OGD, TABLE, Ball(2), params={"eta": 0.5}),
    "no best point": lambda: play_convex(OGD, TABLE, Space(2), params={"eta": 0.5}),
    "portfolio": lambda: play_portfolio(EGPortfolio, [[1, 1], [2, 1], [1, 1]]),
    "game": lambda: self_play(rc.Hedge, rc.Hedge, np.eye(2), rounds=5),
    "run": lambda: rc.run(TABLE),
    "report": lambda: rc.audit("ftl", "T/10", **SMALL),
    "worst": lambda: rc.worst_case("ftl", **SMALL),
}


@cache
def made(name):
    return MAKERS[name]()


def shown(result):
    return ElementTree.fromstring(result._repr_html_())


@pytest.mark.parametrize("name", MAKERS)
def test_a_table_and_a_picture(name):
    page = shown(made(name))
    assert page.find("table/tr/td") is not None
    assert b64decode(page.find("img").get("src").partition(",")[2]).startswith(PNG)


@pytest.mark.parametrize("name", MAKERS)
def test_without_matplotlib_the_table_stands_alone(name, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    page = shown(made(name))
    assert page.find("table") is not None
    assert page.find("img") is None
    with pytest.raises(rc.InputError, match="need matplotlib"):
        made(name).plot()


def test_plot_returns_a_figure_that_shows_itself(tmp_path):
    trace = made("trace")
    figure = trace.plot()
    assert isinstance(figure, Figure)
    assert figure.axes[0].lines[0].get_ydata().tolist() == [0, *trace.regret_curve]
    assert figure._repr_png_().startswith(PNG)
    assert trace.plot(tmp_path / "trace.png") is None
    assert (tmp_path / "trace.png").read_bytes().startswith(PNG)


def test_a_report_with_nothing_to_draw_keeps_its_names_as_text():
    page = shown(replace(made("report"), witness=None, learner="<b>&"))
    assert "<b>&" in [each.text for each in page.iter("td")]
    assert page.find("img") is None


def test_a_million_rounds_stay_small():
    losses = np.random.default_rng(0).integers(2, size=(1_000_000, 2))
    assert len(rc.play(rc.Hedge, losses)._repr_html_()) < 100_000
