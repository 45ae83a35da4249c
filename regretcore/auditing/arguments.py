"""From a user's arguments to a `Problem`, without yet running the learner."""

import re
import reprlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from regretcore.auditing.problem import Problem
from regretcore.auditing.statement import read_statement
from regretcore.convex import Domain
from regretcore.errors import InputError
from regretcore.formulas import Formula
from regretcore.loading import (
    Sources,
    address_of,
    built_in_name,
    is_address,
    is_number,
    load_address,
    load_learner,
)
from regretcore.protocol.construction import (
    constructor_keywords,
    declares,
    name_of,
    takes_relatives,
)
from regretcore.protocol.interfaces import Floats, LearnerFactory
from regretcore.protocol.validation import one_of, real_number, whole_number
from regretcore.settings import Setting
from regretcore.settings.convex import Convex
from regretcore.settings.experts import Experts
from regretcore.settings.portfolio import Portfolio

KINDS = ("always", "expected", "probable")
ASSUMPTIONS = ("binary", "perfect-expert", "signed")
TIME_LIMIT = 10.0
# A bound that is written in r holds for every r, so any value tests it.
USUAL_RATIO = 0.5
# A built-in learner with no `eta` is tuned by the first of these keywords that has its letter.
TUNED_BY = {"strong_convexity": "alpha", "lipschitz": "G", "switches": "m"}


def pose(
    learner: Any,
    bound: Any,
    *,
    params: Mapping[str, Any] | None = None,
    feedback: str | None = None,
    payment: str | None = None,
    kind: str | None = None,
    delta: float | None = None,
    assume: str | Iterable[str] = (),
    quantity: Any = "regret",
    sign: str = "<=",
    statistics: Mapping[str, Any] | None = None,
    let: Mapping[str, Any] | None = None,
    domain: str | Domain | None = None,
    radius: float | None = None,
    lipschitz: float | None = None,
    strong_convexity: float | None = None,
    setting: Any = None,
    restrict: Callable[[Floats], Floats] | None = None,
    seed: int = 0,
    time_limit: float = TIME_LIMIT,
) -> Problem:
    params = named_values("params", params, "{'eta': 0.1}")
    let = named_values("let", let, "{'m': 2}")
    statistics = named_values("statistics", statistics, "{'V': function}")
    words, hypotheses = _assumptions(assume)
    if kind is not None:
        one_of("kind", kind, KINDS)
    one_of("sign", sign, ("<=", ">=", "=="))
    sources: Sources = {}
    chosen = _given_setting(setting, domain, (radius, lipschitz, strong_convexity), sources)
    factory = load_learner(learner, sources, on_domain=isinstance(chosen, Convex))
    texts = [each for each in (bound, *params.values(), *let.values()) if isinstance(each, str)]
    chosen = chosen or _usual_setting(factory, words, {**params, **let}, texts)
    _require_fit(factory, chosen, words, feedback, payment, kind)
    if delta is not None:
        delta = real_number("delta", delta, 0, 1, strict=True)
    elif kind == "probable" or (
        mentions([bound], "delta") and "delta" not in {*params, *let, *statistics}
    ):
        raise InputError(
            "a probable bound needs delta, the chance that it may fail; give --kind probable "
            "--delta 0.05 (kind= and delta= in Python)"
        )
    letters = [*chosen.letters(1, chosen.widths[0], params), *["delta"] * (delta is not None)]
    params = _implied_params(factory, params, {*letters, *let}) | params
    if isinstance(chosen, Portfolio) and declares(factory, "r"):
        params.setdefault("r", let.pop("r", chosen.ratio))  # as `play_portfolio` does
    constructor_keywords(factory, chosen.arguments(1, chosen.widths[0]), params)
    statement = read_statement(
        bound,
        quantity,
        sign,
        hypotheses,
        factory=factory,
        params=params,
        let=let,
        statistics=statistics,
        setting=chosen,
        letters=letters,
        sources=sources,
    )
    own_name = learner if isinstance(learner, str) and not is_address(learner) else None
    return Problem(
        name=own_name or built_in_name(factory) or address_of(learner),
        factory=factory,
        setting=chosen,
        statement=statement,
        params=params,
        let=let,
        feedback=feedback,
        payment=payment,
        kind=kind,
        delta=delta,
        assume=(*words, *hypotheses),
        restrict=restrict,
        seed=whole_number("seed", seed, 0),
        time_limit=real_number("time_limit", time_limit, strict=True),
    )


def named_values(what: str, given: Any, example: str) -> dict[str, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise InputError(f"{what} must be a dict, such as {example}, got {reprlib.repr(given)}")
    return dict(given or {})


def _assumptions(assume: Any) -> tuple[list[str], list[str]]:
    """Return the named assumptions, and those that are relations."""
    assumed = list(assume) if isinstance(assume, list | tuple | set) else [assume]
    relations = [each for each in assumed if isinstance(each, str) and re.search("[<>=]", each)]
    for each in assumed:
        if each not in relations:
            one_of("assumption", each, ASSUMPTIONS)
    return [each for each in ASSUMPTIONS if each in assumed], relations


def mentions(texts: Iterable[Any], letter: str) -> bool:
    spellings = {"delta": "delta|δ"}.get(letter, letter)
    return any(
        isinstance(each, str) and not is_address(each) and re.search(rf"\b({spellings})\b", each)
        for each in texts
    )


def _given_setting(
    setting: Any, domain: Any, scales: tuple[float | None, ...], sources: Sources
) -> Setting | None:
    if domain is not None and setting is None:
        return Convex(domain, *scales)
    if domain is not None:
        raise InputError("give either a domain or a setting, not both")
    if any(each is not None for each in scales):
        raise InputError(
            "radius, lipschitz and strong convexity describe convex losses; give a domain as "
            "well, as in --domain ball"
        )
    setting = load_address(setting, "class", sources) if is_address(setting) else setting
    try:
        setting = setting() if isinstance(setting, type) else setting
    except TypeError as error:
        raise InputError(f"the setting cannot be built: {error}") from None
    if not isinstance(setting, Setting | None):
        raise InputError(
            f"setting must be a regretcore.settings.Setting, or file.py:Class; got {setting!r}"
        )
    return setting


def _usual_setting(
    factory: LearnerFactory, words: list[str], given: Mapping[str, Any], texts: list[str]
) -> Setting:
    if not takes_relatives(factory):
        return Experts("signed" in words, "binary" in words, "perfect-expert" in words)
    if "r" not in given and not mentions(texts, "r"):
        raise InputError(
            f"{name_of(factory)} learns from prices; say how far apart their relatives may be in "
            "one round, as in --let r=0.5 for a factor of two"
        )
    ratio = given.get("r", USUAL_RATIO)
    if not is_number(ratio) and Formula(ratio).names:
        raise InputError(f"r must be one number for the whole audit, got {ratio!r}")
    return Portfolio(float(ratio) if is_number(ratio) else Formula(ratio).value({}))


def _require_fit(
    factory: LearnerFactory,
    setting: Setting,
    words: list[str],
    feedback: str | None,
    payment: str | None,
    kind: str | None,
) -> None:
    name = name_of(factory)
    if isinstance(setting, Experts):
        return
    if isinstance(setting, Convex) and declares(factory, "experts"):
        raise InputError(f"{name} plays over experts, so it takes no domain; leave that out")
    if words or feedback not in (None, setting.feedback) or payment not in (None, "mean"):
        given = f"assume {words[0]}" if words else "a choice of feedback or payment"
        raise InputError(f"{given} goes with experts, and not with the {setting.name} setting")
    if isinstance(setting, Convex) and setting.curvature and kind not in (None, "always"):
        raise InputError(
            "the strongly convex losses are centred on the learner's own point, so they test only "
            "a bound of the kind always"
        )


def _implied_params(
    factory: LearnerFactory, params: Mapping[str, Any], letters: set[str]
) -> dict[str, Any]:
    if not built_in_name(factory) or params.keys() & {"eta", "alpha", *TUNED_BY}:
        return {}
    fitting = [
        key for key, letter in TUNED_BY.items() if letter in letters and declares(factory, key)
    ]
    return {key: TUNED_BY[key] for key in fitting[:1]}
