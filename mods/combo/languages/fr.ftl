### Model-translated.

name = Combo
summary = Fusionnez coup sur coup pour multiplier le score.
description = Fusionner plusieurs coups de suite multiplie le score.
setting-percent = Bonus en %
setting-percent-description = Le bonus pour chaque coup de la série.
best = Combo max
multiplier = Multi
