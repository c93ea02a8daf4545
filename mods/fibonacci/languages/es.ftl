### Model-translated.

name = Fibonacci
summary = Se fusionan los vecinos en la serie de Fibonacci.
description = Se fusionan los números vecinos en la serie de Fibonacci: 1+1, 1+2, 2+3, 3+5, etc.
setting-goal = meta
setting-goal-description = La ficha con la que ganas.
