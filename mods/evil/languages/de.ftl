### Model-translated.

name = Fies
summary = Jede neue Kachel landet, wo sie am meisten stört.
setting-goal = Ziel
setting-goal-description = Mit dieser Kachel gewinnst du.
setting-goal-is-0 = wie üblich
