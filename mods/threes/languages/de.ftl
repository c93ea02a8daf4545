### Model-translated.

name = Threes
summary = Kacheln ziehen ein Feld, und 1 und 2 ergibt 3.
description = Kacheln ziehen ein Feld weit. 1 und 2 ergibt 3, ab 3 verschmelzen gleiche Kacheln. Du siehst, welche als nächste kommt.
setting-goal = Ziel
setting-goal-description = Mit dieser Kachel gewinnst du.
next = Nächste
