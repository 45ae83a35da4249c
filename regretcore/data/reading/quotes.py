"""Keeping the closing prices of a market export, whose other columns are no assets."""

import re
from collections import defaultdict

from regretcore.data.reading.choice import keep_only, which_columns
from regretcore.data.reading.grid import Body, Column, listed
from regretcore.data.reading.layout import Domain
from regretcore.data.reading.numbers import holds_words

Words = frozenset[str]

QUOTE_WORD = re.compile(
    r"(?P<open>open|откр(?:ытие)?)|(?P<high>high|макс(?:имум)?)|(?P<low>low|мин(?:имум)?)"
    r"|(?P<adjusted>adj(?:usted|close)?)|(?P<close>clos(?:e|ing)|settle|закр(?:ытие)?)|(?P<last>last)"
    r"|(?P<price>price|цена)|(?P<volume>vol(?:ume)?|объ[её]м)|(?P<bid>bid)|(?P<ask>ask|offer)",
    re.IGNORECASE,
)
WORD_BREAK = re.compile(r"^\d\w?\. |[\W_]+|(?<=[a-z])(?=[A-Z])")
# From the best to the worst account of what holding the asset earned.
CLOSES = ("adjusted", "close", "last", "price")
NO_CLOSE = frozenset({"open", "high", "low", "volume"})
TICKERS = frozenset({"OPEN", "HIGH", "LOW", "VOL", "BID"})
FUND_STYLE = re.compile(r"(?:low|high|min)[\W_]*vol\b", re.IGNORECASE)
# With so many bare quotes, the whole table is about one asset.
QUOTES_OF_ONE_ASSET = 3


def keep_closes(body: Body, domain: Domain) -> None:
    assets: dict[Words, dict[Column, Words]] = defaultdict(dict)
    for column in body.columns:
        asset, quote = _parts(column.name or str(column))
        assets[asset][column] = quote
    quoted = {
        asset: quotes
        for asset, quotes in assets.items()
        if _are_quotes(asset, quotes, alone=len(assets) == 1)
    }
    if not quoted:
        return
    priced = {asset: closes for asset, quotes in quoted.items() if (closes := _closes(quotes))}
    likely = {column for closes in priced.values() for column in closes}
    others = {
        column
        for asset in assets.keys() - quoted.keys()
        if not any(each and each < asset for each in priced)  # the dividends of a quoted asset
        for column in assets[asset]
        if not holds_words(column)
    }
    if domain.holds != "prices" and others:
        likely = set()
    elif len(quoted.get(frozenset(), ())) >= QUOTES_OF_ONE_ASSET:
        others = set()
    kept = [column for column in body.columns if column in likely | others]
    if likely and not others and all(map(_is_one_close, priced.values())):
        kept += [
            each for asset in assets.keys() - quoted for each in assets[asset] if _groups(each)
        ]
        keep_only(body, kept, "to trade at closing prices; --columns chooses others")
        return
    doubtful = [column for quotes in quoted.values() for column in quotes]
    for closes in priced.values():
        spare = [each for each, quote in closes.items() if quote != next(iter(closes.values()))]
        kept = [column for column in kept if column not in spare]
    every = [column for column in body.columns if not holds_words(column)]
    raise which_columns(f"{listed(doubtful)} may hold quotes or volumes, not assets", kept, every)


def _groups(column: Column) -> bool:
    """A ticker that changes down the rows must not vanish, or two assets would be spliced."""
    return holds_words(column) and 1 < len(set(column.cells.tolist())) <= len(column.cells) / 2


def _parts(name: str) -> tuple[Words, Words]:
    """Split a name such as AAA_Close or BidOpen into the asset's words and the quote's."""
    words = [word for word in WORD_BREAK.split(name) if word]
    found = {word: match.lastgroup or "" for word in words if (match := QUOTE_WORD.fullmatch(word))}
    if FUND_STYLE.search(name):
        found = {}
    elif len(found) > 1 and (not name.isupper() or {"CLOSE", "VOLUME"} & found.keys()):
        found = {word: kind for word, kind in found.items() if word not in TICKERS}  # Close LOW
    return frozenset(word.lower() for word in words if word not in found), frozenset(found.values())


def _are_quotes(asset: Words, quotes: dict[Column, Words], *, alone: bool) -> bool:
    kinds = frozenset().union(*quotes.values())
    names = {column.name or "" for column in quotes}
    if not alone and "volume" not in kinds:
        names = set(map(str.upper, names))
    if names <= TICKERS and not kinds >= {"open", "high", "low"}:
        return False
    if asset and kinds <= {"high", "low"}:  # High Beta and Low Beta
        return False
    return "volume" in kinds or len(set(quotes.values())) > 1


def _closes(quotes: dict[Column, Words]) -> dict[Column, Words]:
    """Return the columns that come nearest to an asset's closing price."""

    def rank(quote: Words) -> tuple[bool, list[bool]]:
        return not quote & NO_CLOSE, [*(kind in quote for kind in CLOSES), not quote]

    prices = {column: quote for column, quote in quotes.items() if "volume" not in quote}
    best = max(map(rank, prices.values()), default=None)
    return {column: quote for column, quote in prices.items() if rank(quote) == best}


def _is_one_close(closes: dict[Column, Words]) -> bool:
    quote, *rivals = set(closes.values())
    return not rivals and not quote & (NO_CLOSE | {"bid", "ask"})
