### Model-translated.

name = 连击
summary = 步步合并，得分倍增。
description = 连续几步都有合并，得分就会倍增。
setting-percent = 加成（%）
setting-percent-description = 每连击一步获得的加成。
best = 最高连击
multiplier = 倍率
