### Model-translated.

name = Trois
summary = Les tuiles avancent d’une case ; 1 et 2 font 3.
description = Les tuiles avancent d’une case. 1 et 2 font 3, et les tuiles égales fusionnent à partir de 3. La tuile suivante est annoncée.
setting-goal = objectif
setting-goal-description = La tuile qui fait gagner.
next = Suivante
