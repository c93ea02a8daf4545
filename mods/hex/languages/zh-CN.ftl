### Model-translated.

name = 蜂巢
summary = 六角格棋盘，方块可朝六个方向滑动。
description = 蜂巢状的棋盘，方块可朝六个方向滑动。空间更大，所以每走一步会出现两个新方块。
