"""Data that resembles labels, and labels that resemble data. A bar separates lines."""

import pytest

from tests.data.tables import by_each_advice, read

FORECASTS, PRICES = {"target": "y"}, {"prices": True}
DAYS = "2024-03-01", "2024-03-04", "2024-03-05", "2024-03-06"
ERRATIC = "Cierre,Volumen|" + "|".join(f"{100.5 + at % 5},{7.5 + at * 37 % 23}" for at in range(24))


def dated(text):
    lines = text.split("|")
    return "|".join(f"{day},{line}" for day, line in zip(("date", *DAYS), lines, strict=False))


@pytest.mark.parametrize(
    ("text", "options", "names"),
    [
        ("a,b,y|500000000,560000000,570000000|501000000,450000000,440000000", FORECASTS, "a b"),
        ("a,b,y|1000000000,1100000000,1400000000|1002000000,1098000000,9e8", FORECASTS, "a b"),
        (dated("A,B|1014297281,971764159|1062788674,971923583"), PRICES, "A B"),
        (dated("a,week,y|12.0,11.1,12.8|12.8,12.5,14.3"), FORECASTS, "a week"),
        (dated("a,week,y|120,131,128|128,140,143|143,139,137"), FORECASTS, "a week"),
        ("a,b,y|100,30,101|101,31,100|99,33,100", FORECASTS, "a b"),
        ("a,y|25000,28000|25010,22000|25020,27000|25030,23000", FORECASTS, "a"),
        ("A,B,C,D|20,21,21,21|20,21,21,21|21,20,21,21|20,20,21,20|21,21,21,20", PRICES, "A B C D"),
        ("CustomerID,a,y|731,410,450|204,620,580|958,300,330", FORECASTS, "a"),
        (dated("Code,Close|7203,100|7203,110"), PRICES, "Close"),
        (dated("1. open,2. high,3. low,4. close|1,3,1,2|2,4,2,3"), PRICES, "4. close"),
        (dated("bond,stock|1,100|1.01,180|1.02,85|1.03,210"), PRICES, "bond stock"),
        (dated("Open,Settle|100,101|101,103"), PRICES, "Settle"),
    ],
)
def test_it_is_read_without_a_question(saved, text, options, names):
    assert " ".join(read(saved(text.replace("|", "\n")), **options).names) == names


@pytest.mark.parametrize(
    ("text", "options", "names", "rows"),
    [
        (dated("price,size|100.1,5|100.2,700|100.1,20"), PRICES, "price", 3),
        (ERRATIC, PRICES, "Cierre", 24),
        (dated("permno,ret|14593,0.01|14593,-0.02"), {"holds": "returns"}, "ret", 2),
        ("t,a,y|101,110,112|102,95,99|103,120,117", FORECASTS, "a", 3),
        ("weekday,a,y|0,101,100|1,99,102|0,103,101|1,98,99", FORECASTS, "a", 4),
        (
            "date,hour,a,y|2024-03-01,0,120,128|2024-03-01,1,128,131|2024-03-02,0,131,127"
            "|2024-03-02,1,133,127",
            FORECASTS,
            "a",
            4,
        ),
        ("a,b|0.1,0.2|0.3,0.6||0.2,0.4", {}, "a b", 2),
        ("day,a,y|Mon,10,11|Tue,14,15|Wed,9,10|Median,10,11", FORECASTS, "a", 3),
        ("day,a,y|Mon,10,11|Tue,14,15|Wed,9,10|MAE,1,", FORECASTS, "a", 3),
    ],
)
def test_it_gets_a_question_whose_first_answer_is_right(saved, text, options, names, rows):
    table = by_each_advice(saved(text.replace("|", "\n")), **options)[0]
    assert (" ".join(table.names), len(table.values)) == (names, rows)
