### Model-translated.

name = 地雷探し
summary = 運まかせなし。推理だけで地雷を見抜こう。
description = 地雷のないマスをすべて開こう。数字は周囲の地雷の数です。右クリックで旗を立て、旗がそろった数字をクリックすると周囲の残りが開きます。最初のクリックは必ず安全で、勘に頼らず解ける配置になっています。
aim = 地雷のないマスをすべて開こう
setting-size = サイズ
setting-size-description = 9×9（地雷10個）、14×14（30個）、22×16（68個）。
setting-size-is-small = 小
setting-size-is-medium = 中
setting-size-is-large = 大
open = 開く
flag = 旗
cleared = { $click }クリックでクリア
struck = 地雷を踏んでしまいました
mines-text = 地雷の数から、立てた旗の数を引いたものです。
opened = 開いたマス
mines = 地雷
