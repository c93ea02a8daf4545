### Model-translated.

name = 扫雷
summary = 全凭推理扫清雷区，无需猜测。
description = 翻开所有没有地雷的格子。数字表示周围的地雷数。右击可插旗；数字周围插够旗后，点击它可翻开其余格子。第一下必定安全，整个雷区都无需猜测。
aim = 翻开所有没有地雷的格子
setting-size = 大小
setting-size-description = 9×9 有 10 颗雷，14×14 有 30 颗，22×16 有 68 颗。
setting-size-is-small = 小
setting-size-is-medium = 中
setting-size-is-large = 大
open = 翻开
flag = 插旗
cleared = 点击 { $click } 次，扫清雷区
struck = 踩到地雷了
mines-text = 地雷总数减去已插的旗数。
opened = 已翻开
mines = 地雷
