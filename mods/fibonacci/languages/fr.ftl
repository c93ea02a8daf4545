### Model-translated.

name = Fibonacci
summary = Les voisins de la suite de Fibonacci fusionnent.
description = Les nombres voisins dans la suite de Fibonacci fusionnent : 1+1, 1+2, 2+3, 3+5, etc.
setting-goal = objectif
setting-goal-description = La tuile qui fait gagner.
