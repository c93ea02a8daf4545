### Model-translated.

name = Cascada
summary = Suelta fichas en columnas y provoca cadenas.
description = Haz clic en una columna, o pulsa del 1 al 5, para soltar la próxima ficha. Absorbe a sus vecinas iguales y se duplica por cada una. Cada nuevo eslabón de una cadena da más puntos. Una columna llena solo admite una ficha igual a la de arriba.
aim = Crea la ficha { $goal }
setting-goal = meta
setting-goal-description = La ficha con la que ganas.
chain = ¡Cadena de { $count }!
drop = Suelta la ficha junto a sus iguales
column = Columna { $number }
next = Próxima
then = Luego
