### Model-translated.

name = 限次推箱
summary = 推动次数有限，按箱子数量发放。
aim = 每箱限推 { $per-box } 次
setting-per-box = 每箱次数
setting-per-box-description = 每个箱子带给你的推动次数。
out = 推动次数用尽
left = 剩余次数
