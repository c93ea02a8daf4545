### Model-translated.

name = コンボ
summary = 合体を続けて、得点の倍率を上げよう。
description = 毎手続けて合体させると、得点の倍率が上がります。
setting-percent = ボーナス（%）
setting-percent-description = コンボ1手ごとのボーナス。
best = 最大コンボ
multiplier = 倍率
