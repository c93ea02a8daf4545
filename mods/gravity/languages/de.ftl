### Model-translated.

name = Schwerkraft
summary = Kacheln fallen nach jedem Zug und verschmelzen dabei.
