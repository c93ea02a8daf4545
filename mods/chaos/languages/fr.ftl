### Model-translated.

name = Chaos
summary = Les nouvelles tuiles vont de 2 à 128.
