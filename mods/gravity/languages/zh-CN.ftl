### Model-translated.

name = 重力
summary = 每走一步方块都会下落，落下时还能合并。
