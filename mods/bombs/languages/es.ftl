### Model-translated.

name = Bombas
summary = La mecha se consume y la explosión barre lo que toca.
description = De vez en cuando aparece una bomba. Al acabarse su mecha, vacía las casillas rayadas de al lado.
setting-percent = Probabilidad (%)
setting-percent-description = La probabilidad de una bomba tras cada jugada.
setting-fuse = mecha
setting-fuse-description = Las jugadas hasta que explota.
bomb = ¡Una bomba! Cuando llegue a cero, vaciará las casillas rayadas de al lado.
