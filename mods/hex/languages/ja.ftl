### Model-translated.

name = ヘキサ
summary = ハチの巣形の盤面で、6方向にスライド。
description = ハチの巣形の盤面で、タイルが6方向に動きます。広いぶん、1手ごとにタイルが2枚現れます。
