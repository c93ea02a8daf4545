### Model-translated.

name = Combo
summary = Fusiona jugada tras jugada y multiplica los puntos.
description = Fusionar en jugadas consecutivas multiplica los puntos.
setting-percent = Bonificación (%)
setting-percent-description = Bonificación por cada jugada de la racha.
best = Mejor combo
multiplier = Multi
