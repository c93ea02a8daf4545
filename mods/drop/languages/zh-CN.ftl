### Model-translated.

name = 叠叠落
summary = 把方块投进各列，引发连锁。
description = 点击一列或按 1 至 5，投下方块。它会吞掉相邻的相同方块，每吞一个就翻一倍。连锁越长，得分越高。已满的列只能投入与顶端相同的方块。
aim = 合出 { $goal } 方块
setting-goal = 目标
setting-goal-description = 合出此方块即获胜。
chain = { $count } 连锁！
drop = 把方块投到相同数字旁
column = 第 { $number } 列
next = 下一个
then = 再下个
