"""Learners that choose among N experts and then see every expert's loss."""

from regretcore.experts.adahedge import AdaHedge
from regretcore.experts.anytime import AnytimeHedge, DoublingHedge
from regretcore.experts.cover import Cover
from regretcore.experts.fixed_share import FixedShare
from regretcore.experts.hedge import Hedge
from regretcore.experts.hindsight import ExpertSequence, be_the_leader, best_switching
from regretcore.experts.leader import FollowTheLeader
from regretcore.experts.majority import Halving, WeightedMajority
from regretcore.experts.matching import RegretMatching, RegretMatchingPlus
from regretcore.experts.optimistic import OptimisticHedge
from regretcore.experts.poly import MLPoly
from regretcore.experts.prod import Prod
from regretcore.experts.small_loss import SmallLossHedge
from regretcore.experts.swap import BlumMansour

__all__ = [
    "AdaHedge",
    "AnytimeHedge",
    "BlumMansour",
    "Cover",
    "DoublingHedge",
    "ExpertSequence",
    "FixedShare",
    "FollowTheLeader",
    "Halving",
    "Hedge",
    "MLPoly",
    "OptimisticHedge",
    "Prod",
    "RegretMatching",
    "RegretMatchingPlus",
    "SmallLossHedge",
    "WeightedMajority",
    "be_the_leader",
    "best_switching",
]
