### Model-translated.

name = Tríos
summary = Las fichas se fusionan de tres en tres.
description = Para fusionar hacen falta tres fichas iguales, así que todas son potencias de tres.
setting-goal = meta
setting-goal-description = La ficha con la que ganas.
