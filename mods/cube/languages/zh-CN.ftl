### Model-translated.

name = 立方体
summary = 层层穿行，在三维空间里滑动。
description = 三维棋盘，各层并排摆放。方向键让方块在层内滑动，“向内”和“向外”让方块跨层滑动。
setting-side = 棱长
setting-side-description = 每条棱上的格数。
out = « 向外
in = 向内 »
direction-out = 向外
direction-in = 向内
