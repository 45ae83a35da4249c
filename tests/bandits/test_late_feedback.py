import pytest
from numpy.testing import assert_allclose

from regretcore import InputError
from regretcore.bandits import Exp3, Exp3IX


@pytest.mark.parametrize("kind", [Exp3, Exp3IX])
def test_two_draws_from_one_play_are_divided_by_its_probabilities(kind):
    learner = kind(2, eta=0.5)
    played = learner.predict()
    for arm in (0, 1):
        learner.update(arm, 1, probability=played[arm])
    assert_allclose(learner.predict(), [0.5, 0.5])


def test_in_a_batch_the_present_probabilities_change_nothing():
    told, untold = (Exp3(3, eta=0.5, runs=2) for _ in range(2))
    for arms in ([0, 2], [1, 2]):
        told.update(arms, [1, 0.5], probability=told.predict()[[0, 1], arms])
        untold.update(arms, [1, 0.5])
    assert_allclose(told.predict(), untold.predict())


@pytest.mark.parametrize("probability", [0, -0.1, 1.5, float("nan"), [0.5, 0.5]])
def test_an_impossible_probability_is_refused(probability):
    learner = Exp3(2, eta=0.5)
    with pytest.raises(InputError, match="probability"):
        learner.update(0, 1, probability=probability)
    assert_allclose(learner.predict(), [0.5, 0.5])
