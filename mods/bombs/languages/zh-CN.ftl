### Model-translated.

name = 炸弹
summary = 引线燃尽，炸掉相邻的方块。
description = 炸弹不时出现。引线燃尽时，它会清空旁边带条纹的格子。
setting-percent = 概率（%）
setting-percent-description = 每走一步后出现炸弹的概率。
setting-fuse = 引线
setting-fuse-description = 几步之后爆炸。
bomb = 炸弹！倒数结束时，它会清空旁边带条纹的格子。
