"""Combining forecasts: a curved loss, and a learner that needs no scale."""

from regretcore.claims.claim import Claim, Words
from regretcore.formulas import Relation

SQUARE_LOSS = Claim(
    id="hedge-square-loss",
    title=Words(
        "Under the square loss, regret does not grow with time",
        "При квадратичных потерях сожаление не растёт со временем",
    ),
    context=Words(
        r"In round $t$ each of $N$ experts forecasts a number $y_t$, and misses by at most $1$. "
        r"Hedge weighs them by their squared errors, and forecasts the weighted mean $\hat y_t$. "
        r"The regret $R_T$ is $\sum_t (\hat y_t - y_t)^2$, less the same sum for the best expert.",
        r"В раунде $t$ каждый из $N$ экспертов предсказывает число $y_t$ и ошибается не больше "
        r"чем на $1$. Hedge назначает им веса по квадратам ошибок и выдаёт взвешенное среднее "
        r"прогнозов $\hat y_t$. Сожаление $R_T$ — это разность между $\sum_t (\hat y_t - y_t)^2$ "
        "и такой же суммой для лучшего эксперта.",
    ),
    setting="forecasts",
    kind="always",
    learner="hedge",
    statement=Relation("R_forecast <= log(N)/eta"),
    hypotheses=(Relation("eta > 0"), Relation("eta <= 1/2")),
    point={"N": 2, "eta": 0.5},
    notation={"R_forecast": "R_T"},
    source="Kivinen and Warmuth, Averaging Expert Predictions (1999)",
)

ML_POLY = Claim(
    id="ml-poly",
    title=Words("ML-Poly needs no scale", "ML-Poly обходится без масштаба"),
    context=Words(
        r"Losses are any numbers, and $r_{t,i} = \langle p_t, \ell_t\rangle - \ell_{t,i}$. Over "
        r"$T$ rounds, $R_T(i)$ sums $r_{t,i}$, $V_T(i)$ sums $r_{t,i}^2$, and $b_T$ is the largest "
        r"$|r_{t,j}|$ of all $N$ experts; $b_*$ is its first positive value. After round $t$, "
        r"ML-Poly plays in proportion to $\max(R_t(i), 0)/(b_t^2 + V_t(i))$, and evenly while "
        r"no regret is positive. The bound holds for each expert $i$; read it as $0$ if $b_T = 0$.",
        r"Потери — любые числа, $r_{t,i} = \langle p_t, \ell_t\rangle - \ell_{t,i}$. Пусть "
        r"$R_T(i)$ — сумма $r_{t,i}$ за $T$ раундов, $V_T(i)$ — сумма $r_{t,i}^2$, $b_T$ — "
        r"наибольшее из чисел $|r_{t,j}|$ по этим раундам и всем $N$ экспертам, а $b_*$ — первое "
        r"положительное значение $b_t$. После раунда $t$ веса ML-Poly пропорциональны "
        r"$\max(R_t(i), 0)/(b_t^2 + V_t(i))$; пока положительных сожалений нет, они одинаковы. "
        r"Оценка верна для каждого эксперта $i$; при $b_T = 0$ она считается равной $0$.",
    ),
    setting="forecasts",
    kind="always",
    learner="ml-poly",
    statement=Relation(
        "R <= sqrt(N*(largest_excess^2 + excess_squares)*(1 + 3*log(1 + T) + 7*excess_growth)/2)"
    ),
    point={"N": 2, "T": 3},
    notation={
        "R": "R_T(i)",
        "largest_excess": "b_T",
        "excess_squares": "V_T(i)",
        "excess_growth": r"\ln(b_T/b_*)",
    },
    source="Adapted to an unknown scale from Gaillard, Stoltz and van Erven, A Second-order Bound "
    "with Excess Losses (2014)",
)

CLAIMS = (SQUARE_LOSS, ML_POLY)
