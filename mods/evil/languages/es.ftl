### Model-translated.

name = Malvado
summary = Cada ficha nueva sale donde más duele.
setting-goal = meta
setting-goal-description = La ficha con la que ganas.
setting-goal-is-0 = la habitual
