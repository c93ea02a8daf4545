### Model-translated.

name = Blitz
summary = Sammle Punkte gegen die Uhr, ohne Rückgängig.
description = Hol in 60 Sekunden so viele Punkte wie möglich, ohne Rückgängig. Die Uhr läuft ab deinem ersten Zug.
aim = { $target } Punkte in { $seconds } Sekunden
setting-seconds = Sekunden
setting-seconds-description = So viel Zeit hast du.
setting-target = Punkteziel
setting-target-description = So viele Punkte zählen nach Ablauf der Zeit als Sieg.
time-up = Zeit um! { $points } Punkte
time = Zeit
target = Ziel
