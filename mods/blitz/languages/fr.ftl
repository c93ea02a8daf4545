### Model-translated.

name = Blitz
summary = Marquez un maximum contre la montre, sans annuler.
description = Marquez un maximum de points en 60 secondes, sans annuler. Le chrono démarre à votre premier coup.
aim = Marquez { $target } en { $seconds } secondes
setting-seconds = secondes
setting-seconds-description = Le temps imparti.
setting-target = Score gagnant
setting-target-description = Le score à atteindre dans le temps imparti pour gagner.
time-up =
    { $points ->
        [one] Terminé ! { $points } point
       *[other] Terminé ! { $points } points
    }
time = Temps
target = Objectif
