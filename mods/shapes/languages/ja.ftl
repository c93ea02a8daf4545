### Model-translated.

name = 変形盤
summary = 盤面が十字、リング、ひし形に。
description = 盤面が十字、リング、ひし形になります。タイルは切れ目で止まり、形ごとに使える角も変わります。
setting-shape = 形
setting-shape-description = 盤面全体の形。
setting-shape-is-cross = 十字
setting-shape-is-ring = リング
setting-shape-is-diamond = ひし形
