### Model-translated.

name = Fibonacci
summary = Nachbarn in der Fibonacci-Folge verschmelzen.
description = Nachbarn in der Fibonacci-Folge verschmelzen: 1+1, 1+2, 2+3, 3+5 und so weiter.
setting-goal = Ziel
setting-goal-description = Mit dieser Kachel gewinnst du.
