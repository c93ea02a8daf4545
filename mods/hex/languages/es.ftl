### Model-translated.

name = Panal
summary = Hexágonos que se deslizan en seis direcciones.
description = Un panal donde las fichas se deslizan en seis direcciones. Como hay más espacio, salen dos fichas tras cada jugada.
