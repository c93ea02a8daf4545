### Model-translated.

name = 絵文字
summary = 数字の代わりに絵で遊ぼう。
description = 数字の代わりに絵を使います。ルールはそのままです。
setting-set = 絵柄
setting-set-description = 使う絵の種類。
setting-set-is-animals = 動物
setting-set-is-food = 食べ物
setting-set-is-space = 宇宙
setting-numbers = 数字
setting-numbers-description = 絵の下にタイルの数字を表示します。
