### Model-translated.

name = ランプ消し
summary = 1クリックで5つが反転。全部消そう。
description = できるだけ少ないクリックでランプを全部消そう。クリックしたランプと、その上下左右が反転します。
aim = ランプを全部消そう
setting-size = サイズ
setting-size-description = 1辺のランプの数。
setting-clicks = シャッフル
setting-clicks-description = 問題を作るときのクリック数（最大でランプの半数）。同じ回数で解けます。
dark = { $move }手で全消灯
lit = 点灯中
par = 基準手数
press = ランプと上下左右を反転。全部消そう
