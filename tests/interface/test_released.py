from tests.interface.surface import broken, promises, released, signature_promises


def test_everything_released_still_works():
    assert broken(released(), promises()) == []


def test_everything_public_is_on_record():
    # An instructor can add a claim or a page without touching the record.
    unrecorded = [
        line for line in promises() - released() if line.split()[0] not in ("claim", "page")
    ]
    assert unrecorded == [], "if it is meant to be public, run: python -m tests.interface.surface"


def test_only_a_compatible_signature_keeps_its_promises():
    def kept_by(function):
        before = set(signature_promises("f", lambda a, b=1: None))
        return not broken(before, set(signature_promises("f", function)))

    assert kept_by(lambda a, b=1, c=2: None)
    assert not kept_by(lambda a, c=2, b=1: None)
    assert not kept_by(lambda a, b=2: None)
    assert not kept_by(lambda a, b=1, *, c: None)
    assert kept_by(lambda a=0, b=1: None)
    assert not kept_by(lambda x=0, b=1: None)
    assert not kept_by(lambda x, b=1: None)
