### Model-translated.

name = Hex
summary = Eine Wabe: Kacheln gleiten in sechs Richtungen.
description = Eine Wabe, auf der Kacheln in sechs Richtungen gleiten. Weil mehr Platz ist, kommen nach jedem Zug zwei neue.
