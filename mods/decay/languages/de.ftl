### Model-translated.

name = Zerfall
summary = Manche Kacheln zerfallen, wenn du sie zu spät verschmilzt.
description = Manche Kacheln sind instabil. Verschmilz sie, bevor ihr Zähler abläuft, sonst verschwinden sie.
setting-values = Instabile Kacheln
setting-values-description = Die instabilen Werte. Kommt in den Regeln keiner davon vor, sind die nächsthöheren Kacheln instabil.
setting-moves = Lebensdauer
setting-moves-description = So lange hält eine instabile Kachel, plus ihr halber Wert.
unstable = Diese Kachel ist instabil. Verschmilz sie, bevor ihr Zähler abläuft.
