### Model-translated.

name = Comodín
summary = El comodín se fusiona con todo, y ×2 duplica una ficha.
description = A veces sale un comodín, que se fusiona con cualquier ficha como si fuera su gemela. Una ficha ×2 duplica una pequeña.
setting-jokers = Comodines (%)
setting-jokers-description = Comodines por cada cien fichas nuevas.
setting-doublers = Fichas ×2 (%)
setting-doublers-description = Fichas ×2 por cada cien fichas nuevas.
setting-limit = ×2 sirve hasta
setting-limit-description = La ficha más alta que ×2 puede duplicar.
joker = Un comodín se fusiona con cualquier ficha y la duplica.
double = Duplica cualquier ficha hasta { $limit }.
