### Model-translated.

name = 押し数制限
summary = 箱の数に応じて、押せる回数に上限あり。
aim = 押せるのは箱の数×{ $per-box }回
setting-per-box = 1箱あたりの回数
setting-per-box-description = 箱1つにつきもらえる押し数。
out = もう押せません
left = 残り押し数
