### Model-translated.

name = Drillinge
summary = Erst drei gleiche Kacheln verschmelzen.
description = Erst drei gleiche Kacheln verschmelzen, daher sind alle Zahlen Dreierpotenzen.
setting-goal = Ziel
setting-goal-description = Mit dieser Kachel gewinnst du.
