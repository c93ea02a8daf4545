### Model-translated.

name = Chaos
summary = Neue Kacheln können alles von 2 bis 128 sein.
