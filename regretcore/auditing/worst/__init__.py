"""The worst regret of a learner, for when there is no bound yet to audit."""
