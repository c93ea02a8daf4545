### Model-translated.

name = カオス
summary = 新タイルは2から128まで何でもあり。
