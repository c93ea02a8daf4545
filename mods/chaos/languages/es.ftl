### Model-translated.

name = Caos
summary = Puede salir cualquier ficha, del 2 al 128.
