import json

import numpy as np
import pandas as pd
import pytest

import regretcore as rc
from tests.data.tables import by_each_advice, labelled, read, refusal

DAYS = ["2024-01-02", "2024-01-03", "2024-01-04", "2024-01-05"]
CELLS = {
    "d": DAYS,
    "n": [20240102, 20240103, 20240104, 20240105],
    "s": [1704153600 + 86400 * day for day in range(4)],
    "o": [100.1, 101.5, 99.25, 102.5],
    "h": [102.2, 101.9, 103.1, 104.4],
    "l": [99.7, 98.8, 99.1, 102.1],
    "a": [101.5, 99.25, 102.5, 103.75],
    "b": [50.5, 51.25, 50.75, 50.25],
    "v": [120500, 310200, 98100, 455300],
}
A, B = CELLS["a"], CELLS["b"]


def export(header, row, order=range(4)):
    rows = [row.format(**{key: cells[at] for key, cells in CELLS.items()}) for at in order]
    return "\n".join([header] * bool(header) + rows) + "\n"


CLOSES = {
    "yahoo": ("Date,Open,High,Low,Close,Adj Close,Volume", "{d},{o},{h},{l},{o},{a},{v}", A),
    "history": ("Date,Open,High,Low,Close,Volume,Dividends", "{d},{o},{h},{l},{a},{v},0", A),
    "one ticker": ("Price,Close,High,Volume\nTicker,X,X,X\nDate,,,", "{d},{a},{h},{v}", A),
    "one close": ("Price,Close\nTicker,X\nDate,", "{d},{a}", A),
    "tickers above": (
        "Ticker,AAA,AAA,BBB,BBB\nPrice,Close,Volume,Close,Volume",
        "{d},{a},{v},{b},{v}",
        A,
        B,
    ),
    "tickers below": (
        "Price,Close,Close,Volume,Volume\nTicker,LOW,OPEN,LOW,OPEN",
        "{d},{a},{b},{v},{v}",
        A,
        B,
    ),
    "stooq": (
        "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>,<OPENINT>",
        "X.US,D,{n},000000,{o},{h},{l},{a},{v},0",
        A,
    ),
    "moex": (
        "BOARDID;TRADEDATE;SECID;VALUE;OPEN;LOW;HIGH;WAPRICE;CLOSE;VOLUME",
        "TQBR;{d};SBER;{v};{o};{l};{h};{o};{a};{v}",
        A,
    ),
    "binance": (
        "open_time,open,high,low,close,volume,close_time,quote_volume,count,ignore",
        "{s}000,{o},{h},{l},{a},{v},{s}999,{v},{v},0",
        A,
    ),
    "nasdaq": ("Date,Close/Last,Volume,Open,High,Low", "{d},${a},{v},${o},${h},${l}", A),
    "investing": ("Date,Price,Open,Vol.,Change %", "{d},{a},{o},1.2M,0.5%", A),
    "suffixes": ("d,AAA_Close,AAA_Volume,BBB_Close,BBB_Volume", "{d},{a},{v},{b},{v}", A, B),
    "prefixes": ("d,Close_AAA,Close_BBB,Open_AAA,Open_BBB", "{d},{a},{b},{o},{o}", A, B),
    "vol": ("date,price,vol", "{d},{a},{v}", A),
    "own vol": ("date,AAA,AAA_vol", "{d},{a},{v}", A),
    "unix seconds": ("ts,x,y", "{s},{a},{b}", A, B),
    "unix milliseconds inside": ("x,at,y", "{a},{s}000,{b}", A, B),
    "unix times last, no header": ("", "{a},{b},{s}", A, B),
    "compact days": ("when,x", "{n},{a}", A),
    "tickers like quotes": ("Date,OPEN,LOW,VOL,AAPL", "{d},{a},{b},{o},{a}", A, B, CELLS["o"], A),
    "funds like quotes": ("Date,High Beta,Low Beta,Low Vol", "{d},{a},{b},{a}", A, B, A),
}


@pytest.mark.parametrize("case", CLOSES.values(), ids=CLOSES)
def test_an_export_gives_its_closing_prices_in_either_order(saved, case):
    header, row, *closes = case
    assert read(saved(export(header, row)), prices=True).values.T.tolist() == closes
    (table,) = by_each_advice(saved(export(header, row, range(3, -1, -1))), prices=True)
    assert table.values.T.tolist() == closes


ASKED = {
    "no close": ("d,AAA.Open,AAA.Volume", "{d},{o},{v}", [CELLS["o"]], 2),
    "two quotes": ("d,BidOpen,AskHigh", "{d},{a},{h}", [A], 2),
    "bid and ask": ("d,bid,ask", "{d},{a},{h}", [A], 2),
    "a volume among assets": ("d,AAA,Volume,BBB", "{d},{a},{v},{b}", [A, B], 3),
    "a volume in any language": ("d,AAA,Umsatz", "{d},{a},{v}", [A], 2),
    "a volume under a ticker": ("d,AAA,VOL", "{d},{a},{v}", [A], 2),
    "bars in any language": ("Data,Otw,Naj,Nis,Zam,Wol", "{d},{o},{h},{l},{a},{v}", [A], 5),
    "klines": ("", "{s}000,{o},{h},{l},{a},{v}.5,{s}999,{v}", [A], 6),
}


@pytest.mark.parametrize(("header", "row", "likely", "every"), ASKED.values(), ids=ASKED)
def test_a_doubt_is_settled_either_way_in_one_step(saved, header, row, likely, every):
    some, whole = by_each_advice(saved(export(header, row)), prices=True)
    assert (some.values.T.tolist(), len(whole.names)) == (likely, every)


def test_doubtful_times_are_checked_for_order_once_they_are_no_data(saved):
    path = saved("a,m\n5.5,202404\n6.5,202403\n4.5,202402\n7.5,202401\n")
    labelled_by_month, both = by_each_advice(path, prices=True)
    assert labelled_by_month.ends == ("row 5 (202401)", "row 2 (202404)")
    assert both.names == ("a", "m")


@pytest.mark.parametrize(
    "labels",
    [
        ("2024.01", "2023.12", "2023.11"),
        ('"Sun, 19 Nov 2023"', '"Sat, 18 Nov 2023"', '"Fri, 17 Nov 2023"'),
        ("2024-W01", "2023-W47", "2023-W46"),
        ("KW 47/2023", "KW 46/2023", "KW 45/2023"),
    ],
)
def test_the_newest_row_is_not_played_first(saved, labels):
    path = saved(labelled("Date", *labels, text="a\n3.5\n2.5\n1.5\n"))
    assert by_each_advice(path, prices=True)[0].values.T.tolist() == [[1.5, 2.5, 3.5]]


def test_arrays_and_frames_of_prices_lose_their_stamps_and_volumes():
    assert read(np.transpose([CELLS["s"], A]), prices=True).values.T.tolist() == [A]
    frame = pd.DataFrame({("Close", "X"): A, ("Volume", "X"): CELLS["v"]}, pd.to_datetime(DAYS))
    assert read(frame, prices=True).names == ("Close X",)


def test_numbered_rows_below_two_rows_of_names(saved):
    path = saved("Ticker,X,X\nPrice,Close,Volume\n1,10.5,100\n2,10.6,200\n")
    assert read(path, prices=True).names == ("X Close",)


def test_two_tickers_one_after_the_other_are_not_spliced(saved):
    text = export("d,ticker,open,close,volume", "{d},X,{o},{a},{v}").replace("X", "Y", 2)
    assert "'ticker'" in refusal(saved(text), prices=True)


def test_ordinary_prices_raise_no_doubt():
    random = np.random.default_rng(0)
    for rows in [3, 5, 8, 20, 60] * 20:
        prices = 100 * np.exp(random.normal(0, 0.02, (rows, 5)).cumsum(axis=0)).round(4)
        assert read(dict(zip("abcde", prices.T, strict=True)), prices=True).notes == ()
    doubling = {"cash": [1] * 9, "bond": np.linspace(5, 6, 9), "stock": [1000, 2000] * 4 + [1000]}
    assert read(doubling, prices=True).notes == ()


@pytest.mark.parametrize(
    ("header", "rows", "names"),
    [
        ("date,ticker,close", "{d},X,{a}\n{d},Y,{b}", ("X", "Y")),
        ("at,ticker,close,volume", "{s},X,{a},{v}\n{s},Y,{b},{v}", ("X close", "Y close")),
    ],
)
def test_long_prices_are_pivoted_on_request(saved, header, rows, names):
    (table,) = by_each_advice(saved(export(header, rows)), prices=True)
    assert (table.names, table.values.T.tolist()) == (names, [A, B])


def test_a_pivot_keeps_gaps_and_the_rows_of_faults(saved):
    text = export("date,ticker,close", "{d},X,{a}") + export("", "{d},Y,{b}", [1, 2, 3])
    (table,) = by_each_advice(saved(text), prices=True, pivot="ticker")
    assert table.values.T.tolist() == [A[1:], B[1:]]
    assert "row 7, column 3 ('Y')" in refusal(saved(text.replace("50.75", "?!")), pivot=2)
    assert "appears again" in refusal(saved(text + "2024-01-05,Y,1\n"), pivot=2)


def test_long_losses_with_numbered_models(saved):
    path = saved(export("date,model,loss", "{d},0,0.25\n{d},1,0.5"))
    pivoted, as_it_is = by_each_advice(path)
    assert (pivoted.names, pivoted.values.tolist()) == (("0", "1"), [[0.25, 0.5]] * 4)
    assert as_it_is.values.shape == (8, 2)


def test_ratios(saved):
    path = saved("1.01,0.99\n" * 3)
    assert rc.run(path, relatives=True).best_asset_wealth == pytest.approx(1.01**3)
    assert "use --relatives" in read(path, prices=True).notes[0]
    assert "use --returns" in read([[0.01, 0.03], [0.04, 0.01]], prices=True).notes[0]


@pytest.mark.parametrize("text", ["a,b\n2%,-1%\n0,3%\n", "a,b\n0.02,-0.01\n0,0.03\n"])
def test_returns(saved, text):
    for holds in ("prices", "relatives"):
        (table,) = by_each_advice(saved(text), holds=holds)
        assert table.values.tolist() == [[0.02, -0.01], [0, 0.03]]


@pytest.mark.parametrize(
    ("values", "holds", "flag"),
    [
        ([A, B], "relatives", "--prices"),
        ([A, B], "returns", "--prices"),
        ([np.linspace(1.08, 1.12, 20)], "relatives", "--prices"),
        ([[1.01, 0.98, 1.02]], "returns", "--relatives"),
    ],
)
def test_the_wrong_form_is_refused_unless_the_user_insists(values, holds, flag):
    values = np.transpose(values)
    assert f"use {flag}" in refusal(values, holds=holds)
    assert [each.values.tolist() for each in by_each_advice(values, holds=holds)] == [
        values.tolist()
    ] * 2


def test_percentages_without_their_sign():
    assert "in percent" in refusal([[1.5, -2.1], [0.3, 0.4]], holds="returns")
    assert "in percent" in read([[1.5, -0.7], [0.3, 0.4]], holds="returns").notes[0]
    assert read([[1, 2], [1, 0.5]] * 6, holds="relatives").notes == ()


def test_holidays_and_late_listings(saved):
    path = saved("100,50\n,51\n110,55\n")
    assert "1 of 3 rows lacks a number" in refusal(path, prices=True)
    result = rc.run(path, prices=True, gaps="drop")
    assert (result.rounds, result.best_asset_wealth) == (1, pytest.approx(1.1))
    (late,) = by_each_advice(saved("10.5,\n" * 300 + "11.5,5\n12,6\n"), prices=True)
    assert late.ends == ("row 301", "row 302")


def test_the_flags_reach_the_reader(command, saved):
    saved(export("date,ticker,open,close", "{d},X,{o},{a}\n{d},Y,{o},{b}"))
    flags = "--prices --pivot ticker --columns close --all-rows --json"
    assert json.loads(command("run", "table.csv", *flags.split()).out)["experts"] == ["X", "Y"]
