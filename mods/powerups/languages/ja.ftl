### Model-translated.

name = アイテム
summary = { $hammer-at }を作るとハンマー、{ $swap-at }で入れ替えを獲得。
description = 大きな合体で、タイルを1枚消す「ハンマー」と、2枚を交換する「入れ替え」が手に入ります。
setting-hammer-at = ハンマーの条件
setting-hammer-at-description = この数字以上を作るとハンマーを獲得。
setting-swap-at = 入れ替えの条件
setting-swap-at-description = この数字以上を作ると入れ替えを獲得。
setting-most = 所持上限
setting-most-description = アイテムごとに持てる数。
earned-hammer = ハンマーをゲット！
earned-swap = 入れ替えをゲット！
hammer = ハンマー
swap = 入れ替え
hammers = ハンマー数
swaps = 入れ替え数
pick-different = 違う数字を2つ選ぼう
