### Model-translated.

name = Diabolique
summary = Chaque nouvelle tuile arrive au pire endroit.
setting-goal = objectif
setting-goal-description = La tuile qui fait gagner.
setting-goal-is-0 = habituel
