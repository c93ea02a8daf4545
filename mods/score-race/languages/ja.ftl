### Model-translated.

name = スコアレース
summary = 手数がなくなる前に目標スコアを取ろう。
aim = { $moves }手で{ $score }点を取ろう
setting-score = クリアスコア
setting-score-description = クリアとなるスコア。
setting-moves = 手数
setting-moves-description = 使える手数。
won = { $move }手で{ $points }点
out-of-moves = 手数切れ
target = 目標
moves-left = 残り手数
