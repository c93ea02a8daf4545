### Model-translated.

name = 百搭
summary = 百搭能与任何方块合并，×2 能让方块翻倍。
description = 稀有的百搭可充当任何数字参与合并。×2 方块能让较小的方块翻倍。
setting-jokers = 百搭概率（%）
setting-jokers-description = 每一百个新方块中有几个百搭。
setting-doublers = ×2 概率（%）
setting-doublers-description = 每一百个新方块中有几个 ×2。
setting-limit = ×2 生效上限
setting-limit-description = ×2 能翻倍的最大方块。
joker = 百搭能与任何方块合并，使其翻倍。
double = 可让不超过 { $limit } 的任意方块翻倍。
