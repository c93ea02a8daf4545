### Model-translated.

name = Muros
summary = Obstáculos fijos dividen las filas y las columnas.
setting-count-description = Cuántos muros hay, hasta un cuarto del tablero.
wall = Un muro nunca se mueve, y frena las fichas.
