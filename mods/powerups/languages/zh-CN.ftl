### Model-translated.

name = 道具
summary = 合出 { $hammer-at } 得锤子，合出 { $swap-at } 得交换。
description = 合出大数可得道具：锤子能敲掉一个方块，交换能让两个方块互换位置。
setting-hammer-at = 锤子门槛
setting-hammer-at-description = 合出不小于此数的方块可得锤子。
setting-swap-at = 交换门槛
setting-swap-at-description = 合出不小于此数的方块可得交换。
setting-most = 持有上限
setting-most-description = 每种道具最多能持有几个。
earned-hammer = 获得一把锤子
earned-swap = 获得一次交换
hammer = 锤子
swap = 交换
hammers = 锤子数
swaps = 交换次数
pick-different = 请选择两个不同的数字
