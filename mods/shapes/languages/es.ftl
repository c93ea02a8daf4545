### Model-translated.

name = Formas
summary = El tablero es una cruz, un anillo o un rombo.
description = El tablero es una cruz, un anillo o un rombo. Las fichas se frenan en sus huecos, y cada forma tiene otras esquinas donde construir.
setting-shape = forma
setting-shape-description = El contorno del tablero.
setting-shape-is-cross = cruz
setting-shape-is-ring = anillo
setting-shape-is-diamond = rombo
