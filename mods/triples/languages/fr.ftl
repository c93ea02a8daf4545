### Model-translated.

name = Triplés
summary = Il faut trois tuiles égales pour fusionner.
description = Il faut trois tuiles égales pour fusionner : ce sont donc des puissances de trois.
setting-goal = objectif
setting-goal-description = La tuile qui fait gagner.
