### Model-translated.

name = 抢分赛
summary = 在步数用尽前达到目标分数。
aim = { $moves } 步内拿到 { $score } 分
setting-score = 获胜分数
setting-score-description = 达到此分数即获胜。
setting-moves = 步数
setting-moves-description = 可用的步数。
won = { $move } 步拿下 { $points } 分
out-of-moves = 步数用尽
target = 目标
moves-left = 剩余步数
