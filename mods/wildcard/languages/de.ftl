### Model-translated.

name = Joker
summary = Ein Joker passt zu allem, ×2 verdoppelt eine Kachel.
description = Ein seltener Joker verschmilzt mit jeder Kachel, als wäre er ihr Zwilling. Eine ×2-Kachel verdoppelt eine kleine.
setting-jokers = Joker in Prozent
setting-jokers-description = Joker je hundert neue Kacheln.
setting-doublers = ×2-Kacheln in Prozent
setting-doublers-description = ×2-Kacheln je hundert neue Kacheln.
setting-limit = ×2 wirkt bis
setting-limit-description = Die größte Kachel, auf die ×2 wirkt.
joker = Ein Joker verschmilzt mit jeder Kachel und verdoppelt sie.
double = Verdoppelt jede Kachel bis { $limit }.
