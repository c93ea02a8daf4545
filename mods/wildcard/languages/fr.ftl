### Model-translated.

name = Joker
summary = Un joker fusionne avec tout, et ×2 double une tuile.
description = Le joker, rare, fusionne avec toute tuile comme s’il était son jumeau. Une tuile ×2 en double une petite.
setting-jokers = Jokers en %
setting-jokers-description = Les jokers sur cent nouvelles tuiles.
setting-doublers = Tuiles ×2 en %
setting-doublers-description = Les tuiles ×2 sur cent nouvelles tuiles.
setting-limit = ×2 agit jusqu’à
setting-limit-description = La plus grande tuile que ×2 peut doubler.
joker = Un joker fusionne avec toute tuile et la double.
double = Double toute tuile jusqu’à { $limit }.
