### Model-translated.

name = Quota
summary = Le nombre de poussées par caisse est limité.
aim =
    { $per-box ->
        [one] { $per-box } poussée par caisse
       *[other] { $per-box } poussées par caisse
    }
setting-per-box = Quota par caisse
setting-per-box-description = Les poussées accordées par caisse.
out = Poussées épuisées
left = Quota restant
