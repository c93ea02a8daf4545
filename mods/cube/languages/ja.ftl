### Model-translated.

name = キューブ
summary = 層から層へ、3次元でスライド。
description = 立体の各層を横に並べた盤面です。矢印キーで層の中を、「奥」と「手前」で層をまたいでスライドします。
setting-side = 辺の長さ
setting-side-description = 1辺のマス数。
out = « 手前
in = 奥 »
direction-out = 外
direction-in = 内
