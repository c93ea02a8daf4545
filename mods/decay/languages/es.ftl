### Model-translated.

name = Inestable
summary = Hay fichas que se esfuman si no las fusionas a tiempo.
description = Algunas fichas son inestables. Fusiónalas antes de que su cuenta llegue a cero, o se esfumarán.
setting-values = Fichas inestables
setting-values-description = Los valores inestables. Si las reglas no crean ninguno de ellos, lo serán las fichas justo superiores.
setting-moves = Duración
setting-moves-description = Lo que dura una ficha inestable, más la mitad de su valor.
unstable = Esta ficha es inestable. Fusiónala antes de que llegue a cero.
