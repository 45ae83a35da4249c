"""The shortcuts for a single run give exactly what numpy gives for a batch."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from regretcore.protocol import weights


@pytest.mark.parametrize("size", range(1, 2 * weights.SHORT))
@pytest.mark.parametrize("reduction", [weights.least_of, weights.largest_of, weights.total_of])
def test_one_vector_is_reduced_like_a_row_of_many(reduction, size):
    rows = np.random.default_rng(size).normal(size=(200, size)) ** 5
    rows[0, size // 2] = np.nan
    assert_array_equal([reduction(row) for row in rows], reduction(rows)[:, 0])


@pytest.mark.parametrize("play", [[1.0], [0.25, 0.75], [0, 0.5, 0, 0.5, 0], [0.1] * 10])
def test_one_draw_is_that_of_a_batch(play):
    play, uniforms = np.array(play), np.append(np.arange(20) / 20, 1 - 2**-53)
    batch = weights.draw_experts(np.tile(play, (len(uniforms), 1)), uniforms)
    assert [weights.draw_expert(play, uniform) for uniform in uniforms] == batch.tolist()
