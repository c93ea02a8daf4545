### Model-translated.

name = Gravité
summary = Après chaque coup, les tuiles tombent et fusionnent.
