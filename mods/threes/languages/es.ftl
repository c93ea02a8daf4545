### Model-translated.

name = Treses
summary = Las fichas avanzan una casilla; 1 y 2 dan 3.
description = Las fichas avanzan una casilla. 1 y 2 dan 3, y a partir del 3 se fusionan las iguales. Ves venir la próxima ficha.
setting-goal = meta
setting-goal-description = La ficha con la que ganas.
next = Próxima
