### Model-translated.

name = Gravedad
summary = Tras cada jugada, las fichas caen y se fusionan al aterrizar.
