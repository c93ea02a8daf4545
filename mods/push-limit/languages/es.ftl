### Model-translated.

name = Pocos empujes
summary = Tienes los empujes contados para cada caja.
aim = { $per-box } empujes por caja
setting-per-box = Empujes por caja
setting-per-box-description = Los empujes que recibes por cada caja.
out = Sin empujes
left = Te quedan
