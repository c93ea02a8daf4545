### Model-translated.

name = 凑三
summary = 方块每次走一格，1 和 2 合成 3。
description = 方块每次走一格。1 和 2 合成 3；从 3 起，相同的方块才能合并。下一个方块会提前显示。
setting-goal = 目标
setting-goal-description = 合出此方块即获胜。
next = 下一个
