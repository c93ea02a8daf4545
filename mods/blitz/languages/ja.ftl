### Model-translated.

name = タイムアタック
summary = 時間内に稼げるだけ稼ごう。「戻す」はなし。
description = 60秒でどこまで稼げるかに挑戦。手は戻せません。最初の1手でタイマーが動き出します。
aim = { $seconds }秒で{ $target }点を取ろう
setting-seconds = 秒数
setting-seconds-description = 制限時間。
setting-target = クリアスコア
setting-target-description = 時間切れのとき、クリアとなるスコア。
time-up = タイムアップ！{ $points }点
time = 残り時間
target = 目標
