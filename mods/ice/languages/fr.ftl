### Model-translated.

name = Glace
summary = Une caisse poussée glisse jusqu’à un obstacle.
description = Une caisse poussée glisse jusqu’à un obstacle. Ce mod a ses 10 niveaux ; les autres ne sont pas tous faisables sur la glace.
setting-goals-grip = Arrêt sur les cibles
setting-goals-grip-description = Une cible arrête aussi une caisse.
pack-1-description = Une caisse ne s’arrête que si quelque chose l’arrête.
pack-1-1 = Ça glisse
pack-1-2 = Par la bande
pack-1-2-hint = Envoyez la caisse contre un mur, puis le long de ce mur.
pack-1-3 = Tampon
pack-1-3-hint = Une caisse en arrête aussi une autre.
pack-1-4 = Corniches
pack-1-4-hint = Chaque angle du mur est un point d’arrêt.
pack-1-5 = Deux poches
pack-1-5-hint = Une caisse à sa place peut encore gêner.
pack-1-6 = Butoir
pack-1-6-hint = Aucun mur n’arrête la caisse au bon endroit. L’autre caisse, si.
pack-1-7 = Cornes
pack-1-7-hint = Garez une caisse, et faites buter l’autre dessus.
pack-1-8 = Trois coins
pack-1-8-hint = Avant de pousser, décidez quelle caisse va dans quel coin.
pack-1-9 = Curling
pack-1-9-hint = Les caisses font le mur à tour de rôle.
pack-1-10 = Verglas
pack-1-10-hint = Deux caisses, et un long détour pour chacune.
