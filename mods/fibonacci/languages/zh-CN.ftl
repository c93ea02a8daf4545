### Model-translated.

name = 斐波那契
summary = 斐波那契数列中相邻的数可以合并。
description = 斐波那契数列中相邻的数可以合并：1+1、1+2、2+3、3+5，依此类推。
setting-goal = 目标
setting-goal-description = 合出此方块即获胜。
