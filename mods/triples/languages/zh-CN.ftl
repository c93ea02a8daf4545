### Model-translated.

name = 三合一
summary = 三个相同的方块才能合并。
description = 三个相同的方块才能合并，所以数字都是 3 的幂。
setting-goal = 目标
setting-goal-description = 合出此方块即获胜。
