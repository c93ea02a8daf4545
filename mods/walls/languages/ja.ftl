### Model-translated.

name = 壁
summary = 動かない壁が縦横の列を分断。
setting-count-description = 壁の数。最大で盤面の4分の1まで。
wall = 壁は動きません。タイルは手前で止まります。
