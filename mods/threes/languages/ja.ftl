### Model-translated.

name = スリーズ
summary = タイルは1マスずつ動き、1と2で3になる。
description = タイルは1マスずつ動きます。1と2で3になり、3以上は同じ数字どうしが合体。次のタイルは予告されます。
setting-goal = 目標
setting-goal-description = クリアとなるタイル。
next = 次
