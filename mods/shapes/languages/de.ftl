### Model-translated.

name = Formen
summary = Das Brett ist ein Kreuz, ein Ring oder eine Raute.
description = Das Brett ist ein Kreuz, ein Ring oder eine Raute. Kacheln halten an den Lücken, und jede Form hat andere Ecken zum Bauen.
setting-shape = Form
setting-shape-description = Der Umriss des Bretts.
setting-shape-is-cross = Kreuz
setting-shape-is-ring = Ring
setting-shape-is-diamond = Raute
