### Model-translated.

name = Mines
summary = Déminez par la logique, sans jamais deviner.
description = Ouvrez toutes les cases sans mine. Un nombre compte les mines qui l’entourent. Plantez un drapeau d’un clic droit, et cliquez sur un nombre qui a tous ses drapeaux pour ouvrir le reste. Le premier clic est sans danger, et vous n’aurez jamais à deviner.
aim = Ouvrez toutes les cases sans mine
setting-size = taille
setting-size-description = 9×9 avec 10 mines, 14×14 avec 30, ou 22×16 avec 68.
setting-size-is-small = petite
setting-size-is-medium = moyenne
setting-size-is-large = grande
open = Ouvrir
flag = Drapeau
cleared =
    { $click ->
        [one] Déminé en { $click } clic
       *[other] Déminé en { $click } clics
    }
struck = C’était une mine
mines-text = Les mines, moins les drapeaux plantés.
opened = Ouvertes
mines = Mines
