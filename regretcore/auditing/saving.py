"""Opening a saved report. A file is only ever data: reading one imports and runs nothing."""

import json
from dataclasses import fields
from pathlib import Path
from typing import Any

import msgspec

from regretcore.auditing.report import FORMAT, Report, Witness
from regretcore.errors import InputError

MOST_BYTES = 512 * 2**20


def load_report(path: str | Path) -> Report:
    saved = _read(Path(path))
    if not isinstance(saved, dict) or type(saved.get("format")) is not int:
        raise InputError(f"{path} is not a saved report; write one with `regretcore audit --save`")
    if saved["format"] != FORMAT:
        raise InputError(
            f"{path} has format {saved['format']}, and this release reads format {FORMAT}; "
            "upgrade regretcore"
        )
    if "exponent" in saved:  # `worst` wrote it, with a formula that its witness just meets
        saved |= {"verdict": "survived", "tightness": None, "sizes": []}
    if isinstance(witness := saved.get("witness"), dict):
        own = {field.name for field in fields(Witness)} - {"data"}
        data = {name: witness.pop(name) for name in list(witness) if name not in own}
        witness["data"] = data
    try:
        return msgspec.convert(saved, Report)
    except msgspec.ValidationError as error:
        raise InputError(f"{path} is damaged: {error}") from None


def _read(path: Path) -> Any:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path} is over the limit of {MOST_BYTES // 2**20} MiB for a report")
        # Given bytes, json itself reads UTF-8 and UTF-16, with or without a byte-order mark.
        return json.loads(path.read_bytes(), parse_constant=_refuse_constant)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError:
        raise
    except RecursionError:
        raise InputError(f"{path} is nested too deeply to be a saved report") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")
