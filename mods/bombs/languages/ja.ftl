### Model-translated.

name = 爆弾
summary = カウントが0になると、となりのマスを爆破。
description = ときどき爆弾が現れます。カウントが0になると、となりのしま模様のマスを吹き飛ばします。
setting-percent = 出現率（%）
setting-percent-description = 1手ごとに爆弾が現れる確率。
setting-fuse = 導火線
setting-fuse-description = 爆発までの手数。
bomb = 爆弾です！カウントが0になると、となりのしま模様のマスを吹き飛ばします。
