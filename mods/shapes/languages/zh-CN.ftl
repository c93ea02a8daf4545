### Model-translated.

name = 异形棋盘
summary = 棋盘变成十字形、环形或菱形。
description = 棋盘变成十字形、环形或菱形。方块遇到缺口会停下，每种形状都有不同的角落可以经营。
setting-shape = 形状
setting-shape-description = 棋盘的轮廓。
setting-shape-is-cross = 十字形
setting-shape-is-ring = 环形
setting-shape-is-diamond = 菱形
